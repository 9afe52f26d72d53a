import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { shippedCode } from './vite.config.ts';

const replacement = fileURLToPath(new URL('src/widget/react.ts', import.meta.url));

/** What all games share goes in one chunk, which compresses better than several. */
const shell = {
  name: 'shell',
  test: /src[\\/](components[\\/](arena[\\/])?\w+\.tsx?|widget[\\/]mount\.tsx)$/,
};

/** The one-tag widget: self-contained, with Preact standing in for React at a tenth of its size. */
export default defineConfig({
  ...shippedCode,
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: { alias: [{ find: /^react(-dom)?(\/client)?$/, replacement }] },
  build: {
    ...shippedCode.build,
    outDir: 'dist/widget',
    lib: { entry: { arkapong: 'src/widget/arkapong.ts' }, formats: ['es'] },
    rolldownOptions: { output: { minify: true, codeSplitting: { groups: [shell] } } },
  },
});
