import { expect, test } from 'vitest';
import { createControls } from '../../../src/components/games/maze-chase/hunt/controls.js';
import { createInputs } from '../../../src/devices/inputs.js';
import { mazeChase } from '../../../src/engine.js';
import { chance, pick } from '../../../src/game/core/random.js';
import { cellAt } from '../../../src/game/maze-chase/food.js';
import { DIRECTIONS, isFloor } from '../../../src/game/maze-chase/grid.js';

const { step } = mazeChase;
const create = (more = {}) => mazeChase.create({ mode: 'hunt', seed: 7, ...more });

/** In play, with seat 0 as the firefly, and the others at these places of the top lane. */
function staged(columns, more = {}) {
  const world = create({ players: columns.length });
  const runners = world.runners.map((runner, index) => ({
    ...runner,
    ...(index < columns.length && { x: columns[index] + 0.5, y: 1.5, direction: 'right' }),
  }));
  const tiles = world.tiles.map((row) => row.replace(/[.o]/g, '_'));
  return { ...world, tick: 200, firefly: 0, runners, tiles, ...more };
}

function play(world, ticks, players = []) {
  for (let tick = 0; tick < ticks; tick++) world = step(world, { players });
  return world;
}

test('two players get two bats of the game’s own, and more get none', () => {
  expect([2, 3, 4].map((players) => create({ players }).chasers.length)).toEqual([3, 2, 3]);
  expect(() => create({ players: 1 })).toThrow(/players/);
});

test('a bat that catches the firefly scores, becomes it, and gets a head start', () => {
  const caught = play(staged([9, 7, 1]), 20, [{}, { turn: 'right' }]);
  expect([caught.scores, caught.firefly]).toEqual([[0, 200, 0], 0]);
  const later = play(caught, 60);
  expect([later.scores, later.firefly]).toEqual([[0, 200, 0], 1]);
  expect(later.chasers.map(({ mode }) => mode)).toEqual(['caught', 'caught']);
});

test('after a star, the firefly scores by each bat, once', () => {
  const world = staged([7, 10, 1]);
  const tiles = world.tiles.with(1, world.tiles[1].replace(/^(.{8})_/, '$1o'));
  const later = play({ ...world, tiles }, 40, [{ turn: 'right' }]);
  expect([later.scores, later.firefly]).toEqual([[250, 0, 0], 0]);
});

test('a bat is slower than the firefly, but for a dash, which must rest', () => {
  const wayOf = (seat, input, world = staged(seat ? [19, 7, 1] : [7, 19, 1])) => {
    const players = Array(3)
      .fill({})
      .with(seat, { turn: 'right', ...input });
    return play(world, 20, players).runners[seat].x - 7.5;
  };
  expect(wayOf(1)).toBeLessThan(wayOf(0));
  expect(wayOf(1, { dash: true })).toBeGreaterThan(wayOf(0));
  expect(wayOf(0, { dash: true })).toBe(wayOf(0));
  const tired = staged([19, 7, 1]);
  tired.runners[1].restTicks = 100;
  expect(wayOf(1, { dash: true }, tired)).toBe(wayOf(1));
});

test.each([2, 3, 4])(
  'with any input, %i players stay in the lanes, and the top score wins',
  (players) => {
    const generator = { random: players };
    let world = create({ players, seed: players });
    let inputs = [];
    while (!world.over) {
      if (world.tick % 7 === 0)
        inputs = world.scores.map(() => ({
          turn: pick(generator, DIRECTIONS),
          dash: chance(generator, 0.2),
        }));
      world = step(world, { players: inputs });
      const walled = world.runners.find((at) => !isFloor(cellAt(world.tiles, at)));
      if (walled) expect({ tick: world.tick, walled }).toBeUndefined();
    }
    expect(world.tick).toBe(10_800);
    expect(world.winners.map((seat) => world.scores[seat])).toContain(Math.max(...world.scores));
  },
);

test('a player’s own way does not depend on the others’ input for half a second, so a room never takes it back', () => {
  let world = create({ players: 2 });
  while (world.tick < 3000) {
    const states = [world];
    const inputs = Array.from({ length: 30 }, () => {
      const input = mazeChase.autopilot(states.at(-1));
      states.push(step(states.at(-1), input));
      return input.players[0];
    });
    const guessed = inputs.reduce((state, own) => step(state, { players: [own] }), world);
    world = states.at(-1);
    const [{ x, y }] = world.runners;
    expect(guessed.runners[0]).toMatchObject({ x, y });
  }
});

test('each seat has its own keys, pad or strip of the screen, and a second press dashes', () => {
  const world = staged([1, 3, 7, 9]);
  for (const runner of world.runners) runner.isMoving = true;
  const { read } = createControls(['keyboard', 'keyboard', 'gamepad', 'stick']);
  const start = { x: 0.5, y: 0.5 };
  const { players } = read(
    {
      ...createInputs(),
      tapped: ['right', 'left2'],
      pads: [{ pressed: ['down'] }],
      presses: new Map([[1, { x: 0.5, y: 0.3, aspect: 1, start }]]),
    },
    world,
  );
  expect(players.slice(1).map(({ turn }) => turn)).toEqual(['left', 'down', 'up']);
  expect(players.map(({ dash }) => dash)).toEqual([true, false, false, false]);
});

test('the dots come back, but for the one that has just been eaten', () => {
  let world = { ...create(), dotsLeft: 31 };
  while (!world.events.some(({ type }) => type === 'refill'))
    world = step(world, mazeChase.autopilot(world));
  expect(cellAt(world.tiles, world.player)).toBe('_');
  expect(world.dotsLeft).toBe(world.tiles.join('').match(/[.o]/g).length);
});
