import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { defineConfig, type Plugin } from 'vite';
import { NOTICES } from '../scripts/licences.ts';
import manifest from './package.json' with { type: 'json' };

/** Writes the entry's declarations. One file is enough, since its public types import nothing. */
const declarations = (): Plugin => ({
  name: 'declarations',
  generateBundle() {
    const entry = readFileSync(new URL('src/index.ts', import.meta.url), 'utf8');
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(entry, {});
    for (const { messageText } of diagnostics)
      this.error(ts.flattenDiagnosticMessageText(messageText, '\n'));
    this.emitFile({ type: 'asset', fileName: 'index.d.ts', source: outputText });
  },
});

/** The rules are bundled in. What is listed in `dependencies` is not. */
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [declarations()],
  ssr: { external: Object.keys(manifest.dependencies), noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    sourcemap: true,
    license: NOTICES,
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        cli: 'src/cli.ts',
        worker: 'src/verify/worker.ts',
        sqliteWorker: 'src/db/sqlite/worker.ts',
      },
      // All in one folder, where the pools look for their workers.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
