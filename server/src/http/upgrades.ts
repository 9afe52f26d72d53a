/** What a WebSocket passes before Colyseus sees it. */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Express, Request } from 'express';
import type { Services } from '../services.js';
import { isAllowedOrigin } from './origins.js';

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** Colyseus lets an address that does not parse end the process. */
const ROOM_PATH = /^\/[\w-]+\/[\w-]+\?[\w=&%-]*$/;

export const guardUpgrades =
  ({ config, limits }: Services, app: Express, upgrade: UpgradeListener): UpgradeListener =>
  (request, socket, head) => {
    const refuse = (status: string): void =>
      void socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    socket.on('error', () => socket.destroy());
    if (!isAllowedOrigin(config.allowedOrigins, request.headers.origin))
      return refuse('403 Forbidden');
    if (!ROOM_PATH.test(request.url ?? '')) return refuse('404 Not Found');
    // As Express does with a request, so that the same proxies are trusted.
    const { ip } = Object.setPrototypeOf(request, app.request) as Request;
    limits.requests.count(ip).then(
      () => upgrade(request, socket, head),
      () => refuse('429 Too Many Requests'),
    );
  };
