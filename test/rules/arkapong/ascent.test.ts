import { expect, test } from 'vitest';
import { arkapong } from '../../../src/engine.js';
import { drawOffer } from '../../../src/game/arkapong/ascent/offers.js';
import { perkNamed, PERKS } from '../../../src/game/arkapong/ascent/perks/index.js';
import { createBoss } from '../../../src/game/arkapong/campaign/boss.js';
import { between } from '../../../src/game/core/random.js';
import { shuffled } from '../../../src/game/core/shuffle.js';

const { step, autopilot } = arkapong;
const create = (seed = 7) => arkapong.create({ mode: 'ascent', seed });
/** Much cheaper than the autopilot, and good enough with many lives. */
const follow = ({ balls, tick }) => ({
  aimY: (balls.toSorted((a, b) => b.x - a.x)[0]?.y ?? 13) + (((tick >> 7) % 3) - 1) * 0.9,
  fire: true,
  pick: 0,
});

function playUntil(world, isDone, play = follow) {
  while (!isDone(world) && !world.over) world = step(world, play(world));
  return world;
}

/** At the start of floor 4, having just taken the last of these. */
const withPerks = (perks, seed = 7) =>
  step(
    {
      ...create(seed),
      ...{ floor: 3, clearTicks: 60, balls: [], lives: 50 },
      perks: perks.slice(0, -1),
      offer: perks.slice(-1),
    },
    { pick: 0 },
  );

test('the floors come from the seed, with a boss on the fifth and the tenth', () => {
  const { plans } = create();
  expect(plans.flatMap(({ boss }, index) => (boss ? [index + 1] : []))).toEqual([5, 10]);
  expect(create().plans).toEqual(plans);
  expect(create(8).plans).not.toEqual(plans);
});

test('after a floor it waits for a pick, and takes no other value for one', () => {
  const offered = playUntil(create(), ({ offer }) => offer.length > 0, autopilot);
  expect(new Set(offered.offer).size).toBe(3);
  const waited = [undefined, 3, -1, 0.5, '1', NaN].reduce(
    (world, pick) => step(world, { pick }),
    offered,
  );
  expect(waited).toMatchObject({ floor: 1, offer: offered.offer, perks: [] });
  expect(step(waited, { pick: 2 })).toMatchObject({
    floor: 2,
    offer: [],
    perks: [offered.offer[2]],
  });
});

test('no miss earns a rare perk, and so does a fast floor', () => {
  const raresIn = (isFlawless, levelTicks) =>
    drawOffer({ ...create(), isFlawless, levelTicks }).filter((name) => perkNamed(name).isRare)
      .length;
  expect([raresIn(false, 1e5), raresIn(true, 1e5), raresIn(false, 1), raresIn(true, 1)]).toEqual([
    0, 1, 1, 2,
  ]);
});

test('no perk is offered past its most, nor one that would cost the last life', () => {
  for (let seed = 0; seed < 60; seed++) {
    const offer = drawOffer({ ...create(), random: seed, lives: 1, perks: ['twin', 'net'] });
    expect(offer.filter((name) => ['twin', 'net', 'bargain'].includes(name))).toEqual([]);
  }
});

test('there are at least 30 perks, and each changes the game', () => {
  expect(new Set(PERKS.map(({ name }) => name)).size).toBeGreaterThanOrEqual(30);
  // Two that others work on, and some misses.
  const base = ['coins', 'splitter'];
  const careless = (world) => ({
    ...follow(world),
    ...(world.tick % 900 > 650 && { aimY: world.rows - follow(world).aimY }),
  });
  const outcomeOf = (perks) => {
    const { score, lives, balls, bricks, powers } = playUntil(
      withPerks(perks),
      ({ tick }) => tick > 1900,
      careless,
    );
    return JSON.stringify([score, lives, balls, bricks, powers]);
  };
  const plain = outcomeOf(base);
  expect(PERKS.filter(({ name }) => outcomeOf([...base, name]) === plain)).toEqual([]);
});

test.each([1, 2, 3, 4, 5, 6])(
  'no mix of perks stalls a floor or passes 20 balls (seed %i)',
  (seed) => {
    const generator = { random: seed };
    const all = PERKS.flatMap(({ name, most }) => Array(most).fill(name));
    let world = withPerks(
      seed === 1 ? [...new Set(all)] : shuffled(generator, all).slice(0, 9),
      seed,
    );
    let [balls, longest] = [0, 0];
    while (world.floor < 7 && longest < 4 * 3600) {
      const input = seed % 2 ? follow(world) : { move: between(generator, -1, 1), pick: 1 };
      world = step({ ...world, lives: 50 }, input);
      [balls, longest] = [Math.max(balls, world.balls.length), Math.max(longest, world.levelTicks)];
    }
    expect([world.floor, balls <= 20, Number.isInteger(world.score)]).toEqual([7, true, true]);
    expect(JSON.parse(JSON.stringify(world))).toEqual(world);
  },
);

test('clearing the tenth floor wins', () => {
  const last = step(
    { ...withPerks(['turret']), floor: 9, clearTicks: 60, balls: [], offer: ['hammer'] },
    { pick: 0 },
  );
  expect(playUntil(last, () => false)).toMatchObject({ floor: 10, won: true, offer: [] });
});

test('lightning never strikes the brick that was hit', () => {
  const first = create();
  const [brick] = first.bricks.filter(({ strength }) => strength > 0);
  const world = { ...first, events: [], bricks: [brick] };
  perkNamed('lightning').onHit(world, 3, brick, brick);
  expect(world.bricks).toEqual([brick]);
});

test.each([
  ['revenge', 'onBallLost'],
  ['meteor', 'onTick'],
  ['moon', 'onTick'],
])('%s hurts a boss', (name, hook) => {
  const boss = createBoss(1);
  const balls = [{ x: boss.x + 4, y: boss.y + 3 }];
  const world = { ...create(), events: [], bricks: [], boss, balls };
  perkNamed(name)[hook](world, 1);
  expect(world.boss.health).toBeLessThan(boss.health);
});
