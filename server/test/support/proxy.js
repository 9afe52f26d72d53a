/** A TCP proxy on loopback that makes a bad network: delay, jitter, stalls and cuts. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** `roundTrip` and `jitter` are in milliseconds. Each way takes half the trip, plus up to the jitter less half of it. */
export async function startProxy(targetUrl, { roundTrip = 0, jitter = 0 } = {}) {
  const sockets = new Set();
  let stalledUntil = 0;
  let random = 1;
  const nextRandom = () => (random = (random * 48_271) % 2_147_483_647) / 2_147_483_647;

  /** In order, as TCP is: what is delayed holds up all behind it. */
  function relay(from, to, count) {
    const queue = [];
    let timer;
    function drain() {
      timer = undefined;
      while (queue.length > 0) {
        const wait = Math.max(queue[0].dueAt, stalledUntil) - performance.now();
        if (wait > 0) return void (timer = setTimeout(drain, wait));
        queue.shift().deliver();
      }
    }
    function later(deliver) {
      const delay = roundTrip / 2 + (nextRandom() - 0.5) * jitter;
      queue.push({ deliver, dueAt: performance.now() + delay });
      if (!timer) drain();
    }
    sockets.add(from);
    from.on('data', (data) => (count(data.length), later(() => to.write(data))));
    from.on('close', () => (sockets.delete(from), later(() => to.end())));
    from.on('error', () => {});
  }

  const server = createServer({ noDelay: true }, (client) => {
    if (proxy.isDown) return client.destroy();
    const upstream = connect({ host: '127.0.0.1', port: new URL(targetUrl).port, noDelay: true });
    relay(client, upstream, (bytes) => (proxy.bytesUp += bytes));
    relay(upstream, client, (bytes) => (proxy.bytesDown += bytes));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    bytesUp: 0,
    bytesDown: 0,
    /** While it is set, no new connection is taken. */
    isDown: false,
    stall: (ms) => void (stalledUntil = performance.now() + ms),
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close: () => (proxy.cut(), server.close()),
  };
  return proxy;
}
