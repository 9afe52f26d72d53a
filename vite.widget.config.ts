import { defineConfig } from 'vite';

/** The one-tag widget: self-contained, with Preact standing in for React at a seventh of its size. */
export default defineConfig({
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: {
    alias: [
      { find: /^react(-dom)?$/, replacement: 'preact/compat' },
      { find: 'react-dom/client', replacement: 'preact/compat/client' },
      { find: /^react\/jsx(-dev)?-runtime$/, replacement: 'preact/compat/jsx-runtime' },
    ],
  },
  build: {
    target: 'es2022',
    outDir: 'dist/widget',
    lib: { entry: { arkapong: 'src/widget/arkapong.ts' }, formats: ['es'] },
    rolldownOptions: { output: { minify: true } },
  },
});
