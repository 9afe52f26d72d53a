/** Serves the built demo, library and test hosts from the project's folder. */
import { preview } from 'vite';
import { projectRoot } from '../../scripts/setup.js';

await preview({
  configFile: false,
  logLevel: 'error',
  root: projectRoot,
  appType: 'mpa',
  build: { outDir: '.' },
  // A sandboxed frame has no origin, and fetches module scripts with CORS.
  preview: { host: '127.0.0.1', port: Number(process.env.TEST_PORT), strictPort: true, cors: true },
});
