import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SAMPLE = fileURLToPath(new URL('../stories/server/socket.ts', import.meta.url));

/** Swaps the rooms' socket for one that leads to a room in the page itself. */
export const sampleSocket = (): Plugin => ({
  name: 'sample-socket',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === './socket.js' && importer?.includes('/src/features/rooms/') ? SAMPLE : null,
});
