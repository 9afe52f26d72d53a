import { defineConfig } from 'vite';
import { NOTICES } from '../../scripts/licences.ts';

/** The staff's console. The server serves it from its own folder, under any path. */
export default defineConfig({
  root: import.meta.dirname,
  base: './',
  logLevel: 'warn',
  // The project's PostCSS guards the games' styles from a host page, and this page is our own.
  css: { postcss: {} },
  build: { outDir: '../dist/console', emptyOutDir: true, license: NOTICES },
});
