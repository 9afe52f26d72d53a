import { expect, test } from 'vitest';
import { mazeChase } from '../../../src/engine.js';
import { between, pick } from '../../../src/game/core/random.js';
import { cellAt, countOf, placesOf, withCell } from '../../../src/game/maze-chase/food.js';
import { DIRECTIONS, isFloor, tileAt } from '../../../src/game/maze-chase/grid.js';
import { stepsTo, waysFrom } from '../../../src/game/maze-chase/routes.js';
import { HALVES } from '../../../src/game/maze-chase/rush/halves.js';
import { drawHalf } from '../../../src/game/maze-chase/rush/maze.js';
import { trainOf } from '../../../src/game/maze-chase/rush/world.js';

const { step, autopilot } = mazeChase;
const create = (more = {}) => mazeChase.create({ mode: 'rush', seed: 7, ...more });
const happened = (world, type) => world.events.filter((event) => event.type === type);

function playUntil(world, isDone, play = autopilot) {
  while (!isDone(world)) {
    expect(world.over).toBe(false);
    world = step(world, play(world));
  }
  return world;
}

test('any two of 24 different halves join into a maze with no dead end and nothing out of reach', () => {
  expect(new Set(HALVES.map(String)).size).toBe(24);
  const world = create();
  for (const left of HALVES.keys())
    for (const right of [left, (left + 7) % 24]) {
      const drawn = { ...structuredClone(world), deck: [left, right] };
      for (const half of [0, 1]) drawHalf(drawn, half, half);
      const floor = [...placesOf(drawn.tiles, '_'), ...placesOf(drawn.tiles, '.')];
      const steps = stepsTo(drawn.layout, tileAt(drawn.layout, drawn.player));
      const isBad = (place) =>
        steps[tileAt(drawn.layout, place)] < 0 || waysFrom(drawn.layout, place).length < 2;
      expect(floor.filter(isBad)).toEqual([]);
    }
  // So what holds for these pairs holds for all.
  expect(new Set(HALVES.map((rows) => rows.map((row) => row.at(-1) === '#').join())).size).toBe(1);
});

test('clearing a half puts a bonus in the other, which draws the first anew while play goes on', () => {
  const cleared = playUntil(create(), ({ bonus }) => bonus);
  const sideOf = ({ tiles }, half) => tiles.map((row) => (half ? row.slice(12) : row.slice(0, 11)));
  const { half, x } = cleared.bonus;
  expect([countOf(sideOf(cleared, half), '.'), x > 11.5]).toEqual([0, half === 0]);
  const drawn = playUntil(cleared, ({ redraws }) => redraws === 1);
  expect(drawn.phase).toBe('play');
  expect(countOf(sideOf(drawn, half), '.')).toBeGreaterThan(25);
  expect(drawn.dotsLeft).toBe(countOf(drawn.tiles, '.'));
});

test('woken bats fall in behind, and after a star each is worth more than the last', () => {
  let world = playUntil(create({ difficulty: 'easy' }), (each) => trainOf(each).length === 4);
  const distances = trainOf(world).map(({ behind }) => behind);
  expect(distances).toEqual(distances.toSorted((a, b) => a - b));
  world = { ...world, tiles: withCell(world.tiles, world.player, 'o') };
  const points = [];
  playUntil(world, (each) => {
    points.push(...happened(each, 'chaserCaught').map((event) => event.points));
    return points.length >= 3;
  });
  expect(points).toEqual([100, 200, 300]);
});

test('the train catches a player who stands still, which halves their speed and costs the train', () => {
  const led = playUntil(create({ difficulty: 'easy' }), (each) => trainOf(each).length === 2);
  const caught = playUntil(
    { ...led, level: 12 },
    ({ phase }) => phase === 'lost',
    () => ({}),
  );
  expect(caught.level).toBe(6);
  expect(trainOf(playUntil(caught, ({ phase }) => phase === 'play'))).toEqual([]);
});

test('a dot is worth more at a higher speed', () => {
  const worthAt = (level) =>
    happened(
      playUntil({ ...create(), level }, ({ score }) => score > 0),
      'dot',
    )[0].points;
  expect([1, 5, 20].map(worthAt)).toEqual([10, 20, 50]);
});

test('only the clock ends it, unless the setup gives it lives', () => {
  const idle = (more) =>
    playUntil(
      create(more),
      ({ over }) => over,
      () => ({}),
    );
  expect(idle()).toMatchObject({ tick: 10_800, ticksLeft: 0, history: { length: 36 } });
  expect(idle({ lives: 1 }).ticksLeft).toBeGreaterThan(9000);
  expect(() => create({ seconds: 30 })).toThrow(/seconds/);
});

test.each([1, 2, 3])('whatever the input, nobody is ever in a wall (seed %i)', (seed) => {
  const generator = { random: seed };
  let world = create({ seed, difficulty: ['easy', 'normal', 'hard'][seed - 1] });
  while (!world.over) {
    const isWild = between(generator, 0, 1) < 0.01;
    world = step(world, isWild ? { turn: pick(generator, DIRECTIONS) } : autopilot(world));
    const walled = [world.player, ...world.chasers].find((at) => !isFloor(cellAt(world.tiles, at)));
    if (walled) expect({ tick: world.tick, walled }).toBeUndefined();
  }
  expect(world.redraws).toBeGreaterThan(3);
  expect(JSON.parse(JSON.stringify(world))).toEqual(world);
});

test('a half that is drawn anew with a long train has a star, unless the other half has one', () => {
  const led = playUntil(create({ difficulty: 'easy' }), (each) => trainOf(each).length >= 6);
  const bare = led.tiles.map((row) => row.replaceAll('o', '_'));
  const starsAfterDrawing = (half) => {
    const world = structuredClone({ ...led, tiles: withCell(bare, { x: 1, y: 1 }, 'o') });
    drawHalf(world, half, 0);
    return countOf(world.tiles, 'o');
  };
  expect([0, 1].map(starsAfterDrawing)).toEqual([1, 1]);
});
