import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { projectRoot } from '../../../scripts/setup.js';
import { ARCADE, GAMES } from '../../games.ts';

const { resolve } = createRequire(import.meta.url);

const exportOf = ({ entry, component }) =>
  `export { ${component} } from ${JSON.stringify(resolve(entry))};`;

/** Bundles the built package as a site would, with development React for its warnings. */
export default async function buildHost() {
  await build({
    configFile: false,
    logLevel: 'error',
    root: projectRoot,
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [
      {
        name: 'games',
        resolveId: (id) => (id === 'virtual:games' ? '\0games' : null),
        load: (id) => (id === '\0games' ? [...GAMES, ARCADE].map(exportOf).join('\n') : null),
      },
    ],
    build: {
      outDir: 'build/host',
      lib: {
        entry: ['react', 'modal'].map((name) =>
          join(projectRoot, `test/browser/embedding/host/${name}.js`),
        ),
        formats: ['es'],
      },
      rolldownOptions: { output: { minify: true } },
    },
  });
}
