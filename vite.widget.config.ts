import { defineConfig } from 'vite';
import { sharedBuild } from './vite.config.ts';

/** The one-tag widget: self-contained, with Preact in place of React at a tenth of its size. */
export default defineConfig({
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
  build: {
    ...sharedBuild,
    outDir: 'dist/widget',
    lib: { entry: { arkapong: 'src/widget/arkapong.ts' }, formats: ['es'] },
    rolldownOptions: { output: { minify: true } },
  },
});
