/** Bundles the server, and then the files that it serves: the console, and the widget. */
import { build } from 'vite';

await build({ configFile: 'server/vite.config.ts' });
await Promise.all([
  build({ configFile: 'server/console/vite.config.ts' }),
  build({
    configFile: 'vite.widget.config.ts',
    logLevel: 'error',
    build: { outDir: 'server/dist/widget', sourcemap: false },
  }),
]);
