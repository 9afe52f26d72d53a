/** How many rooms a process holds. The load is bare sockets that send what a player's browser would. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findPostgres, findRedis } from '../../scripts/programs.js';
import { DATABASES, startPostgres, startRedis } from '../../server/test/support/databases.js';
import { end } from '../../server/test/support/scratch.js';
import { ADMIN_TOKEN, startServer, WebSocket } from '../../server/test/support/server.js';
import { report } from '../report.js';

const ROOMS = 400;
const ROOMS_OF = { arkapong: ROOMS, 'roll-a-ball': 300 };
const [WARM_UP_MS, MEASURE_MS] = [7000, 12_000];
const [JOIN_FRAME, BYTES_FRAME] = [10, 17];
const [REQUEST, INPUTS, LOBBY, TICKS] = [1, 2, 3, 5];
const READY = Buffer.from([
  BYTES_FRAME,
  REQUEST,
  ...Buffer.from('{"type":"ready","isReady":true}'),
]);
const GAMES = { arkapong: 'versus', 'roll-a-ball': 'classic' };

/** It answers each packet of ticks with as many inputs, and is always ready for a rematch. */
async function sit(url, { processId, roomId, sessionId }) {
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
  let push = 0;
  socket.on('message', (frame) => {
    if (frame[0] === JOIN_FRAME) socket.send(Buffer.from([JOIN_FRAME]));
    else if (frame[1] === LOBBY && frame.includes('"playing":null')) socket.send(READY);
    else if (frame[1] === TICKS) {
      if (Math.random() < 0.1) push = Math.round(Math.random() * 64 - 32);
      const inputs = Array(4).fill([push, 0, 0]).flat();
      const packet = Buffer.from([BYTES_FRAME, INPUTS, ...Array(8).fill(0), ...inputs]);
      packet.writeInt32BE(frame.readInt32BE(2) + 8, 6);
      socket.send(packet);
    }
  });
  await once(socket, 'message');
  return socket;
}

async function reserveOurs({ call }, game) {
  const hello = { game, version: 1 };
  const settings = { mode: GAMES[game], difficulty: 'normal', bots: 0 };
  const { body: host } = await call('POST', '/v1/rooms', { body: { ...hello, settings } });
  return [host, (await call('POST', `/v1/rooms/${host.roomId}/seats`, { body: hello })).body];
}

async function usageOfOurs({ call }) {
  const { body } = await call('GET', '/metrics', { token: ADMIN_TOKEN });
  const figure = (name) =>
    Number(
      body
        .split('\n')
        .find((line) => line.startsWith(`${name} `))
        .split(' ')[1],
    );
  return {
    cpuMs: 1000 * figure('process_cpu_seconds_total'),
    rss: figure('process_resident_memory_bytes'),
    ticks: figure('arkapong_room_ticks_total{kind="all"}'),
    late: figure('arkapong_room_ticks_total{kind="late"}'),
  };
}

/** Spreads the rooms over the servers. `core` and `onTime` are those of the worst. */
async function load(servers, rooms, reserve, usageOf) {
  const usages = () => Promise.all(servers.map(usageOf));
  const [idle, sockets] = [await usages(), []];
  for (let room = 0; room < rooms; room++) {
    const server = servers[room % servers.length];
    for (const seat of await reserve(server)) sockets.push(await sit(server.url, seat));
  }
  await sleep(WARM_UP_MS);
  const bytesRead = () => sockets.reduce((sum, socket) => sum + socket._socket.bytesRead, 0);
  const [before, bytesBefore, start] = [await usages(), bytesRead(), performance.now()];
  await sleep(MEASURE_MS);
  const after = await usages();
  const elapsed = performance.now() - start;
  const bytes = ((bytesRead() - bytesBefore) * 1000) / elapsed / sockets.length;
  for (const socket of sockets) socket.terminate();

  const gains = (name) => after.map((usage, index) => usage[name] - before[index][name]);
  // A tick that was dropped is no more on time than one that was late.
  const owed = (rooms / servers.length) * elapsed * 0.06;
  return {
    bytes,
    core: Math.max(...gains('cpuMs')) / elapsed,
    onTime: Math.min(
      1,
      ...gains('ticks').map(
        (ticks, index) => (ticks - gains('late')[index]) / Math.max(ticks, owed),
      ),
    ),
    roomKb: (after[0].rss - idle[0].rss) / (rooms / servers.length) / 1000,
  };
}

async function loadEmpty() {
  const child = fork(new URL('../../server/test/support/emptyRooms.js', import.meta.url));
  const ask = async (request) => (child.send(request), (await once(child, 'message'))[0]);
  const usageOf = () =>
    ask('usage').then(({ user, system, rss }) => ({ cpuMs: (user + system) / 1000, rss }));
  const [server] = await once(child, 'message');
  return load([server], ROOMS, () => ask('room'), usageOf).finally(() => end(child, 'SIGKILL'));
}

async function loadOurs(env, processes, rooms, game) {
  const all = { ...env, MAX_ROOMS: rooms };
  const servers = await Promise.all(Array.from({ length: processes }, () => startServer(all)));
  return load(servers, rooms, (server) => reserveOurs(server, game), usageOfOurs).finally(() =>
    Promise.all(servers.map((server) => server.stop())),
  );
}

const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

export async function measure() {
  const empty = await loadEmpty();
  report(
    `${ROOMS} empty Colyseus rooms`,
    `${percent(empty.core)} of a core, ${Math.round(empty.roomKb)} kB each`,
  );
  const sqlite = await DATABASES[0].start();
  for (const [game, rooms] of Object.entries(ROOMS_OF)) {
    const { core, onTime, roomKb, bytes } = await loadOurs(
      { DATABASE_URL: (await sqlite.create()).url },
      1,
      rooms,
      game,
    );
    report(`${rooms} rooms of ${game}: ticks on time`, percent(onTime, 2), '≥ 99%', onTime >= 0.99);
    report(
      'Their CPU, and memory for one',
      `${percent(core)} of a core, ${((core / rooms) * (ROOMS / empty.core)).toFixed(2)}× as many empty ones; ${Math.round(roomKb)} kB`,
    );
    report('Bytes a second to a player', Math.round(bytes), '< 3,000', bytes < 3000);
  }
  await sqlite.remove();

  if (!findPostgres() || !findRedis())
    return report('Two processes', 'left out: no PostgreSQL or Redis');
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  const env = { DATABASE_URL: (await postgres.create()).url, REDIS_URL: redis.url };
  const { core, onTime } = await loadOurs(env, 2, ROOMS, 'arkapong');
  report(
    `The ${ROOMS} rooms of arkapong over two processes`,
    `${percent(core)} of a core each, ${percent(onTime, 2)} on time`,
  );
  await Promise.all([postgres.remove(), redis.remove()]);
}
