/** `npm run server`. Any arguments go to arkapong-server. */
import { buildServer } from './setup.js';

buildServer();
// By this the server knows that npm started it, and stops when npm does.
process.env.npm_lifecycle_script &&= 'arkapong-server';
await import('../server/dist/cli.js');
