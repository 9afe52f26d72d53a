import { defineConfig } from 'vite';

export const shippedCode = {
  // Children as arguments, not as a prop, come to fewer bytes.
  oxc: {
    jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'Fragment' },
    jsxInject: `import { createElement, Fragment } from 'react'`,
  },
  build: { target: 'es2022', cssTarget: ['chrome123', 'firefox128', 'safari18'] },
} as const;

/** The library: one module for each source file, so that a site's bundler can leave most out. */
export default defineConfig({
  oxc: shippedCode.oxc,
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
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
});
