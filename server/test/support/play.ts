/** Plays for a board as a browser would. */
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { personOf } from '../../../bench/players/people.js';
import { CATALOG } from '../../../src/catalog.js';
import { steerInYard } from '../../../src/game/roll-a-ball/yards/autopilot.js';
import { createRecorder } from '../../../src/replay.js';

export const SURVIVAL = 'arkapong.survival.normal';
export const MAZE = 'maze-chase.classic.normal';
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const newPlayer = () => randomUUID();

const people = new WeakMap();
let peopleSoFar = 0;

/** A modelled expert plays on for so many ticks, or to the end. Each game has its own, unless `seed` names one. */
export function playOn(game, recorder, ticks, seed = peopleSoFar++) {
  const rules = CATALOG[game][recorder.state.mode];
  const expert = { game, rules, seed, steer: steerInYard, skill: 'expert', device: 'stick' };
  const person = people.get(recorder) ?? personOf(expert);
  people.set(recorder, person);
  const end = recorder.state.tick + ticks;
  // The server takes no game without a point.
  const goesOn = (state) => state.tick < end || (ticks > 0 && rules.outcome(state, 0).score === 0);
  while (!recorder.state.over && goesOn(recorder.state)) recorder.step(person(recorder.state));
  return recorder;
}

export const record = ({ game, setup }, ticks = 240, seed?) =>
  playOn(game, createRecorder(game, setup), ticks, seed);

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
  { ticks = 240, player = newPlayer(), name = 'Ada', seed = undefined } = {},
) {
  const issued = await takeTicket(server, board);
  const recorder = record(issued, ticks, seed);
  if (recorder.state.tick > 240) await server.wait(Math.ceil((recorder.state.tick * 1000) / 60));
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
