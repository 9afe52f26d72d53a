/** A worker that does nothing but `verifyReplay`: what the score server is measured against. */
import { parentPort } from 'node:worker_threads';
import { verifyReplay } from '../dist/replay.js';

parentPort.on('message', ({ replay, expected }) =>
  parentPort.postMessage(verifyReplay(replay, expected).score),
);
