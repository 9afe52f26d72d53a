/** How long a page tries to get back into its room. The socket and the server are stand-ins. */
import { expect, onTestFinished, test, vi } from 'vitest';
import { savedSeatsOf } from '../../src/features/rooms/savedSeats.js';
import { openSocket } from '../../src/features/rooms/socket.js';
import { connectToRoom } from '../../src/features/rooms/connection.js';
import { fakeStorage } from '../session/storage.ts';

vi.mock('../../src/features/rooms/socket.js', () => ({
  openSocket: vi.fn(() => ({ token: () => 'secret', leave: () => false })),
}));

const MINUTE = 60_000;

test('a page tries for ten minutes, not counting time that it was frozen, and then keeps its token', async () => {
  const server = 'https://scores.example.com';
  const seats = savedSeatsOf({ storageKey: fakeStorage().storageKey, server });
  const reservation = { roomId: 'K7FHJ39', processId: 'one', sessionId: 'own' };
  vi.stubGlobal(
    'fetch',
    vi.fn().mockResolvedValueOnce(Response.json(reservation)).mockRejectedValue(new TypeError()),
  );
  const [onEnd, ignore] = [vi.fn(), () => {}];
  const handlers = { onEnter: ignore, onMessage: ignore, onDrop: ignore, onEnd };
  const plan = { server: new URL(server), game: 'arkapong', name: () => '', seats, ...handlers };
  connectToRoom({ code: 'K7FHJ39' }, plan);
  await vi.waitFor(() => expect(openSocket).toHaveBeenCalled());

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void (vi.useRealTimers(), vi.restoreAllMocks()));
  const socket = openSocket.mock.lastCall[3];
  socket.onMessage();
  socket.onClose(1006);
  // The clocks move on, and no timer runs.
  for (const clock of [Date, performance]) {
    const later = clock.now() + 20 * MINUTE;
    vi.spyOn(clock, 'now').mockReturnValue(later);
  }
  await vi.advanceTimersByTimeAsync(9.9 * MINUTE);
  expect(onEnd).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(0.2 * MINUTE);
  expect(onEnd.mock.calls).toEqual([['lost']]);
  expect(seats.list()).toMatchObject([{ id: 'own', token: 'secret' }]);
});
