import type { WebSocket } from 'ws';

/** Longer than the round trip of any playable connection. */
export const PROBE_MS = 2000;
/** The pong echoes this payload, which tells it apart from a pong to the transport's own ping. */
const PAYLOAD = Buffer.from('probe');

const probes = new WeakMap<WebSocket, Promise<boolean>>();

function probe(socket: WebSocket): Promise<boolean> {
  return new Promise((resolve) => {
    function settle(hasAnswered: boolean): void {
      clearTimeout(timer);
      socket.off('pong', onPong).off('close', onSilence);
      probes.delete(socket);
      resolve(hasAnswered);
    }
    const onPong = (data: Buffer): void => void (data.equals(PAYLOAD) && settle(true));
    const onSilence = (): void => settle(false);
    const timer = setTimeout(onSilence, PROBE_MS);
    socket.on('pong', onPong).on('close', onSilence).ping(PAYLOAD);
  });
}

/** Whether the other end answers a ping. A browser does so even for a hidden tab. Callers share one ping. */
export function isAlive(socket: WebSocket): Promise<boolean> {
  const answer = probes.get(socket) ?? probe(socket);
  probes.set(socket, answer);
  return answer;
}
