/** Passes a WebSocket on to the process that has its room, so that a balancer may send it to any. */
import type { IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { matchMaker, subscribeIPC } from '@colyseus/core';
import { isSameSecret } from '../hash.js';
import type { Cluster } from './cluster.js';

const PASS_HEADER = 'x-arkapong-relay';
const ANY_ADDRESS = ['0.0.0.0', '::'];

interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export interface Relay {
  /** Tells the other processes where this one listens. */
  announce(listening: AddressInfo): Promise<void>;
  /** Whether another process passed it on, and so has counted it against the rate limit. */
  isRelayed(request: IncomingMessage): boolean;
  /** Gives false if there is no such process. */
  forward(
    processId: string,
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
  ): Promise<boolean>;
  /** Ends the relayed sockets. Their players reconnect through another process. */
  close(): void;
}

const topicOf = (processId: string): string => `endpoint:${processId}`;

/** `pass` is a secret that all the processes know. */
export function createRelay(cluster: Cluster, pass: string): Relay {
  const sockets = new Set<Duplex>();
  return {
    announce({ address, port }) {
      // When listening on every address, announce the one that reaches Redis: the other processes can reach it.
      const { localAddress = address } = cluster.redis.stream;
      const endpoint: Endpoint = {
        host: ANY_ADDRESS.includes(address) ? localAddress : address,
        port,
      };
      return subscribeIPC(cluster.presence, topicOf(matchMaker.processId), () => endpoint);
    },
    isRelayed: ({ headers }) => isSameSecret(String(headers[PASS_HEADER]), pass),
    async forward(processId, request, socket, head) {
      const endpoint = await cluster.ask<Endpoint>(topicOf(processId), 'endpoint');
      if (!endpoint) return false;
      const headers = Object.entries({ ...request.headers, [PASS_HEADER]: pass });
      const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
      const upstream = connect({ ...endpoint, noDelay: true });
      upstream.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
      upstream.write(head);
      sockets.add(socket);
      pipeline(socket, upstream, socket, () => {
        sockets.delete(socket);
        for (const each of [socket, upstream]) each.destroy();
      });
      return true;
    },
    close: () => sockets.forEach((socket) => socket.destroy()),
  };
}
