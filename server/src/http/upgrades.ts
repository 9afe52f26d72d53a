/** Checks a WebSocket's upgrade request before Colyseus sees it. */
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import type { Express } from 'express';
import { ERROR_STATUSES } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { isAllowedOrigin } from './origins.js';

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** The path names a process and a room. Colyseus would crash on a URL that does not parse. */
const ROOM_PATH = /^\/([\w-]+)\/[\w-]+\?[\w=&%-]*$/;

export function guardUpgrades(
  { config, limits, relay, addressOf }: Services,
  app: Express,
  upgrade: UpgradeListener,
): UpgradeListener {
  async function admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    if (!isAllowedOrigin(config.allowedOrigins, request.headers.origin))
      throw new Refusal('foreign-origin', '');
    const processId = ROOM_PATH.exec(request.url ?? '')?.[1];
    if (!processId) throw new Refusal('not-found', '');
    if (relay?.isRelayed(request)) return upgrade(request, socket, head);
    // As Express does with a request, so that the same proxies are trusted.
    await limits.requests.count(addressOf(Object.setPrototypeOf(request, app.request)));
    if (!relay || processId === matchMaker.processId) return upgrade(request, socket, head);
    if (!(await relay.forward(processId, request, socket, head)))
      throw new Refusal('not-found', '');
  }

  return (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    admit(request, socket, head).catch((error: unknown) => {
      const status = ERROR_STATUSES[error instanceof Refusal ? error.code : 'unavailable'];
      const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
      socket.end(answer, () => socket.destroy());
    });
  };
}
