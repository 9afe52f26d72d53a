/** A contest, and the customers of the site that runs it. */
import { expect } from 'vitest';
import { record } from './play.js';
import { ADMIN_TOKEN } from './server.js';

export { ADA, BOB, JWT_SECRET, tokenOf } from './customers.js';

export const CUP = {
  title: 'The Lemonade Cup',
  game: 'maze-chase',
  setup: { lives: 1, seconds: 90 },
  opens: '2031-03-20T09:00:00Z',
  closes: '2031-04-15T17:00:00Z',
  timeZone: 'Europe/London',
  attemptsPerDay: 2,
  players: 'signed-in',
};

export const asAdmin = (server, method, path, body?) =>
  server.call(method, path, { token: ADMIN_TOKEN, body });

export async function makeContest(server, changes = {}, id = 'cup') {
  const { status, body } = await asAdmin(server, 'PUT', `/v1/admin/boards/${id}`, {
    ...CUP,
    ...changes,
  });
  expect({ isMade: status < 300, error: body.error }).toEqual({ isMade: true, error: undefined });
  return body;
}

export const askTicket = (server, token, more = {}) =>
  server.call('POST', '/v1/tickets', { token, body: { board: 'cup', ...more } });

export const sendEntry = (server, token, ticket, recorder) =>
  server.call('POST', '/v1/scores', { token, body: { ticket, replay: recorder.encode() } });

/** Spends an attempt on a game of four seconds, and has it accepted. */
export async function enterContest(server, token, ticks = 240) {
  const { body: issued } = await askTicket(server, token);
  const recorder = record(issued, ticks);
  if (ticks > 240) await server.wait(Math.ceil((ticks * 1000) / 60));
  const { status, body } = await sendEntry(server, token, issued.ticket, recorder);
  expect({ status, error: body.error }).toEqual({ status: 201, error: undefined });
  return { ...body, issued, recorder };
}
