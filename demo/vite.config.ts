import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import postcss from '../postcss.config.js';

export default defineConfig({
  base: './',
  plugins: [react()],
  css: { postcss },
  build: { outDir: '../build/demo', emptyOutDir: true },
});
