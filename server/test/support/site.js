/** A site's own program: it makes servers, closes them, and must then exit by itself. Its argument asks for a room. */
import { once } from 'node:events';
import { createServer as createTcpServer } from 'node:net';
import { createServer } from 'arkapong-server';
import { WebSocket } from 'ws';

const messageOf = (promise) =>
  promise.then(
    () => 'no error',
    ({ message }) => message,
  );
const signalHandlers = () => process.listenerCount('SIGINT') + process.listenerCount('SIGTERM');
const report = {};

const taken = createTcpServer().listen(0, '127.0.0.1');
await once(taken, 'listening');
report.takenPort = await messageOf(createServer().listen(taken.address().port));
taken.close();
report.noDatabase = await messageOf(
  createServer({ env: { DATABASE_URL: 'file::memory:' } }).listen(0),
);

report.rounds = [];
for (let round = 0; round < 2; round++) {
  const server = createServer();
  const { url } = await server.listen(0, '127.0.0.1');
  const body = process.argv[2];
  const seat = await (await fetch(`${url}/v1/rooms`, { method: 'POST', body })).json();
  const { processId, roomId, sessionId } = seat;
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
  const [[firstByte]] = await once(socket, 'message');
  socket.send(Uint8Array.of(firstByte));
  report.rounds.push({
    health: (await fetch(`${url}/healthz`)).status,
    twice: await messageOf(server.listen(0)),
    another: await messageOf(createServer().listen(0)),
    signalHandlers: signalHandlers(),
  });
  await Promise.all([server.close(), server.close(), once(socket, 'close')]);
}
console.log(JSON.stringify(report));
