import { defineConfig, type UserConfig } from 'vite';

/** What the library's and the widget's builds share. */
export const shippedCode = {
  // Children as arguments, not as a prop, come to fewer bytes.
  oxc: { jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'Fragment' } },
  plugins: [
    {
      // Vite's own jsxInject would make the rules import React too.
      name: 'import-create-element',
      enforce: 'pre',
      transform: (code, id) =>
        id.endsWith('.tsx') ? `import { createElement, Fragment } from 'react';${code}` : null,
    },
  ],
  build: { target: 'es2022', cssTarget: ['chrome123', 'firefox128', 'safari18'] },
} satisfies UserConfig;

/** The library: an entry for each game, and chunks for what they share. */
export default defineConfig({
  ...shippedCode,
  build: {
    ...shippedCode.build,
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        'maze-chase': 'src/maze-chase.ts',
        'roll-a-ball': 'src/roll-a-ball.ts',
        arcade: 'src/arcade.ts',
        engine: 'src/engine.ts',
        style: 'src/style.css',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      external: /^(react|react-dom|zustand|three)($|\/)/,
      // 'use client' is needed at the top of each entry only, and a test sees that it stays there.
      checks: { moduleLevelDirective: false },
      output: {
        // Compressed, but with its names and lines: a site's bundler then makes 400 bytes less of it.
        topLevelVar: false,
        minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
      },
    },
  },
});
