import { defineConfig } from 'vite';
import { NOTICES } from '../scripts/licences.ts';
import manifest from './package.json' with { type: 'json' };

/** The rules are bundled in. What is listed in `dependencies` is not. */
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  ssr: { external: Object.keys(manifest.dependencies), noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    sourcemap: true,
    license: NOTICES,
    rolldownOptions: {
      input: {
        cli: 'src/cli.ts',
        worker: 'src/verify/worker.ts',
        sqliteWorker: 'src/db/sqlite/worker.ts',
      },
      // All in one folder, where the pools look for their workers.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
