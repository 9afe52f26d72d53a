/** Plays for a board as a browser would. */
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { CATALOG } from '../../../src/catalog.js';
import { createRecorder } from '../../../src/replay.js';

export const SURVIVAL = 'arkapong.survival.normal';
export const MAZE = 'maze-chase.classic.normal';
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const newPlayer = () => randomUUID();

/** The autopilot plays on for so many ticks, or to the end. */
export function playOn(game, recorder, ticks) {
  const { autopilot } = CATALOG[game][recorder.state.mode];
  for (let tick = 0; tick < ticks && !recorder.state.over; tick++)
    recorder.step(autopilot(recorder.state));
  return recorder;
}

export const record = ({ game, setup }, ticks = 240) =>
  playOn(game, createRecorder(game, setup), ticks);

export async function takeTicket(server, board) {
  const { status, body } = await server.call('POST', '/v1/tickets', { body: { board } });
  expect(status).toBe(200);
  return body;
}

export const send = (server, body) => server.call('POST', '/v1/scores', { body });

/** A game that is ready to send, with the server's clock moved on by its length. */
export async function play(
  server,
  board,
  { ticks = 240, player = newPlayer(), name = 'Ada' } = {},
) {
  const issued = await takeTicket(server, board);
  const recorder = record(issued, ticks);
  if (ticks > 240) await server.wait(Math.ceil((recorder.state.tick * 1000) / 60));
  const request = { ticket: issued.ticket, player, name, replay: recorder.encode() };
  return { issued, recorder, request };
}

/** Plays a game and has it accepted. */
export async function enter(server, board, options = {}) {
  const game = await play(server, board, options);
  const { status, body } = await send(server, game.request);
  expect({ status, error: body.error }).toEqual({ status: 201, error: undefined });
  return { ...game, ...body };
}

export async function readBoard(server, board, query = '') {
  const { status, body } = await server.call('GET', `/v1/boards/${board}?${query}`);
  expect(status).toBe(200);
  return body;
}

export const idsOn = async (server, board, query = 'limit=100') =>
  (await readBoard(server, board, query)).rows.map(({ id }) => id);

export function expectRefusal({ status, body }, wantedStatus, code) {
  expect({ status, body }).toEqual({
    status: wantedStatus,
    body: { error: { code, message: expect.stringMatching(/\w/) } },
  });
}
