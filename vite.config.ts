import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The library: one module for each source file, so that a site's bundler can leave most out. */
export default defineConfig({
  plugins: [react()],
  build: {
    target: 'es2022',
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
      external: /^(react|react-dom|zustand|valibot|three)($|\/)/,
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
});
