import { createServer } from 'arkapong-server';
import { snakeRules } from './rules.js';

const server = createServer({ games: [snakeRules] });
await server.listen();
process.once('SIGTERM', () => server.close());
