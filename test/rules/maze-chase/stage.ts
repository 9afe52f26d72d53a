/** Sets up positions and plays them. */
import { mazeChase } from '../../../src/game/maze-chase/rules.js';

export const { create, step, autopilot, playOn } = mazeChase;

export const ROLES = ['hunter', 'ambusher', 'flanker', 'drifter'];
export const WAYS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

export const SMALL = `#########
#o.....o#
#.##-##.#
_.#HHH#._
#.#####.#
#...P...#
#########`;

/** 21 by 34: open floor for worked positions, a tunnel in row 10, and 240 dots out of the way. */
export const YARD = [
  '#'.repeat(21),
  ...Array(9).fill(`#${'_'.repeat(19)}#`),
  `P${'_'.repeat(20)}`,
  ...Array(6).fill(`#${'_'.repeat(19)}#`),
  '#_########-##########',
  '#_#######HHH#########',
  '#_###################',
  ...Array(12).fill(`#${'.'.repeat(19)}#`),
  `#${'.'.repeat(12)}########`,
  '#'.repeat(21),
].join('\n');

export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const typesOf = (world) => world.events.map(({ type }) => type);
export const chaserOf = (world, role) => world.chasers.find((chaser) => chaser.role === role);
export const cellAt = ({ tiles }, { x, y }) => tiles[Math.floor(y)]?.[Math.floor(x)];

/** An actor on the centre of a tile. */
export const at = (column, row, direction?) => ({
  x: column + 0.5,
  y: row + 0.5,
  ...(direction && { direction }),
});

export const chaser = (role, place, fields = {}) => ({
  role,
  direction: 'left',
  ...place,
  mode: fields.isBlue ? 'frightened' : 'scatter',
  target: at(0, 0),
  isWaiting: false,
  isBlue: false,
  tunnelTicks: 0,
  ...fields,
});

/** A game in play in the yard, with no chasers unless some are given. */
export const stage = (fields = {}, setup = {}) => ({
  ...create({ maze: YARD, ...setup }),
  phase: 'play',
  chasers: [],
  ...fields,
});

/** Puts a dot or a pellet under the player, to be eaten in the next tick. */
export function feed(world, cell = '.') {
  const [column, row] = [Math.floor(world.player.x), Math.floor(world.player.y)];
  const line = world.tiles[row];
  return {
    ...world,
    tiles: world.tiles.with(row, line.slice(0, column) + cell + line.slice(column + 1)),
  };
}

export function play(world, ticks, turn?) {
  for (let tick = 0; tick < ticks; tick++) world = step(world, { turn });
  return world;
}

export function until(world, isDone, inputOf = () => ({}), limit = 20_000) {
  for (let tick = 0; tick < limit; tick++) {
    world = step(world, inputOf(world));
    if (isDone(world)) return world;
  }
  throw new Error(`Still waiting after ${limit} ticks.`);
}

export const has = (type) => (world) => world.events.some((event) => event.type === type);
