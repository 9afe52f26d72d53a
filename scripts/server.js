/** `npm run server`. Any arguments go to arkapong-server. */
import { buildServer } from './setup.js';

buildServer();
await import('../server/dist/cli.js');
