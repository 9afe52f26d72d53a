/** Colyseus rooms with our messages and no game: what the benchmark measures ours against. */
import { createServer } from 'node:http';
import { matchMaker, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

const [INPUTS, TICKS] = [2, 5];
const PACKET = new Uint8Array(36);

class EmptyRoom extends Room {
  onCreate() {
    this.onMessageBytes(INPUTS, () => {});
    this.setFixedTimestep(() => this.broadcastBytes(TICKS, PACKET, {}), 15);
    this.patchRate = null;
  }
}

const server = createServer();
const colyseus = new Server({ greet: false, transport: new WebSocketTransport({ server }) });
colyseus.define('empty', EmptyRoom);
await colyseus.listen(0, '127.0.0.1');

process.on('disconnect', () => process.exit());
process.on('message', async (request) => {
  if (request === 'usage')
    return process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss() });
  const room = await matchMaker.createRoom('empty', {});
  process.send(await Promise.all([1, 2].map(() => matchMaker.reserveSeatFor(room, {}))));
});
process.send({ url: `http://127.0.0.1:${server.address().port}` });
