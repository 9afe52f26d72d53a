import { describe, expect, it } from 'vitest';
import {
  autopilot,
  ball,
  block,
  create,
  eventsOf,
  gapBetween,
  history,
  play,
  playUntil,
  range,
  setOptions,
  stage,
  step,
  typesOf,
} from './stage.js';

/** A game in which the Muncher has just arrived at `x`, `y`, drifting left. */
const visiting = (x, y, { options, ...position } = {}) =>
  stage({
    options: { muncher: true, ...options },
    tick: 600,
    muncher: { x, y, width: 4, height: 3 },
    visit: { x, y, vx: -2.8, vy: 1, arrivalTick: 600, hasBitten: false },
    // Too slow to get anywhere.
    balls: [ball(24, 1, 0.01, 0.01)],
    ...position,
  });

describe("the Muncher's visits", () => {
  const games = range(12).map((seed) =>
    history(stage({ setup: { seed }, options: { muncher: true }, lives: 99 }), 3000, autopilot),
  );
  const ticksOf = (states, type) =>
    states.filter((world) => typesOf(world).includes(type)).map(({ tick }) => tick);

  it('begin within 5 seconds, and come again, at random times', () => {
    const arrivals = games.map((states) => ticksOf(states, 'muncherArrival'));
    expect(Math.max(...arrivals.map(([first]) => first))).toBeLessThanOrEqual(300);
    expect(Math.min(...arrivals.map(({ length }) => length))).toBeGreaterThan(1);
    expect(new Set(arrivals.map(([first]) => first)).size).toBeGreaterThan(6);
    expect(new Set(arrivals.map(([first, second]) => second - first)).size).toBeGreaterThan(6);
  });

  it('follow a warning of 1 second at the same spot, and last 8', () => {
    for (const states of games) {
      const [warning] = ticksOf(states, 'muncherWarning');
      const present = states.slice(0, 1200).filter(({ muncher }) => muncher);
      expect(present.map(({ tick }) => tick)).toEqual(range(480).map((age) => warning + 60 + age));
      expect(ticksOf(states, 'muncherExit')[0]).toBe(warning + 540);

      const { x, y, width, height } = present[0].muncher;
      expect(width * height).toBeGreaterThanOrEqual(10);
      expect(eventsOf(states[warning - 1], 'muncherWarning')).toMatchObject([
        { x: x + width / 2, y: y + height / 2 },
      ]);
    }
  });

  it('keep to a slow, straight path that turns only at the edges', () => {
    for (const states of games) {
      const path = states.slice(0, 1200).flatMap(({ muncher }) => muncher ?? []);
      const moves = path.slice(1).map((to, index) => [to.x - path[index].x, to.y - path[index].y]);
      const speeds = moves.map((move) => 60 * Math.hypot(...move));
      expect(Math.max(...speeds)).toBeCloseTo(3);
      const turns = path
        .slice(1, -1)
        .filter((_, index) =>
          moves[index].some((along, axis) => Math.abs(along - moves[index + 1][axis]) > 1e-9),
        );
      expect(turns.filter(({ x, y }) => x > 0.6 && x < 43.4 && y > 0.1 && y < 23.9)).toEqual([]);
    }
  });

  it('begin within 5 seconds of turning the option on', () => {
    const world = setOptions(play(create(), 1000, autopilot), { muncher: true });
    expect(playUntil(world, 'muncherArrival', autopilot).tick).toBeLessThanOrEqual(1300);
  });

  it('end at once, and for good, when the option is turned off', () => {
    const world = setOptions(visiting(20, 10), { muncher: false });
    expect(
      [world, ...history(world, 3000)].filter(({ muncher, events }) => muncher || events.length),
    ).toEqual([]);
  });

  it('are warned of afresh when the option is turned off and on', () => {
    const world = setOptions(setOptions(visiting(20, 10), { muncher: false }), { muncher: true });
    expect(playUntil(world, 'muncherArrival').tick - playUntil(world, 'muncherWarning').tick).toBe(
      60,
    );
  });
});

describe('the Muncher', () => {
  it('eats the last ball, and with it a life', () => {
    const world = step(visiting(20, 10, { balls: [ball(19.4, 11, 12, 6)] }));
    expect(world).toMatchObject({ balls: [], lives: 2, score: 0 });
    expect(typesOf(world)).toEqual(['ballEaten', 'lifeLost']);
  });

  it('costs no life while a ball is left', () => {
    const world = step(visiting(20, 10, { balls: [ball(19.4, 11, 12, 6), ball(5, 5, 12, 6)] }));
    expect(world).toMatchObject({ balls: [{ id: 101 }], lives: 3 });
  });

  it('eats a ball that would cross it within a tick', () => {
    expect(typesOf(step(visiting(20, 10, { balls: [ball(15, 11, 900, 6)] })))).toContain(
      'ballEaten',
    );
  });

  it('eats a ball that it walks into', () => {
    expect(typesOf(step(visiting(20, 10, { balls: [ball(19.48, 11, -0.1, 0.1)] })))).toContain(
      'ballEaten',
    );
  });

  it('spares a ball for 1 second after a serve', () => {
    const world = visiting(20, 10, { serveTick: 600, balls: [ball(21, 12, -2, 1)] });
    expect(playUntil(world, 'ballEaten').tick).toBe(661);
  });

  it('lets a ball that is served into it fly away', () => {
    const world = play(visiting(20, 12, { serveTick: 601, balls: [] }), 50);
    expect(world).toMatchObject({ lives: 3, balls: [{}] });
  });

  it.each(['grow', 'shrink', 'splitter', 'wind'])(
    'sends a %s block elsewhere, to no other effect',
    (kind) => {
      for (const seed of range(40)) {
        const world = step(
          visiting(20, 5, {
            setup: { seed },
            options: { [`${kind}Block`]: true },
            blocks: [block(kind, 15, 6)],
          }),
        );
        expect(world).toMatchObject({ blocks: [{ kind }], score: 0, events: [] });
        expect(gapBetween(world.blocks[0], world.muncher)).toBeGreaterThanOrEqual(0);
      }
    },
  );

  it('leaves a points block where it is', () => {
    const world = visiting(20, 10, { blocks: [block('points', 20, 11)] });
    expect(step(world).blocks).toEqual(world.blocks);
  });
});

describe("the Muncher's bite", () => {
  const lengthsAfter = (world) => {
    const { left, right } = play(world, 400).paddles;
    return [left.length, right.length];
  };
  const options = { shrinkBlock: true };
  const right = { length: 9 };

  it("takes 2 off the player's paddle, once a visit", () => {
    expect(lengthsAfter(visiting(43.5, 12, { options, right }))).toEqual([27, 7]);
  });

  it("takes 2 off the computer's paddle", () => {
    const world = visiting(2, 15, { options: { ...options, aiPaddle: true }, left: { length: 9 } });
    expect(lengthsAfter(world)).toEqual([7, 5]);
  });

  it('is ready again on the next visit', () => {
    const bitten = step(visiting(43.5, 12, { options, right }));
    const next = playUntil(bitten, 'muncherArrival');
    const atThePaddle = { ...next, visit: { ...next.visit, x: 43.5, y: 12 } };
    expect(step(atThePaddle).paddles.right.length).toBe(5);
  });

  it('needs the shrink option', () => {
    expect(lengthsAfter(visiting(43.5, 12, { options: { growBlock: true }, right }))).toEqual([
      27, 9,
    ]);
  });

  it('needs a touch', () => {
    expect(lengthsAfter(visiting(43.5, 20, { options, right }))).toEqual([27, 9]);
  });

  it('is not spent on the wall', () => {
    const world = play(visiting(2, 12, { options }), 400);
    expect(world).toMatchObject({ paddles: { left: { length: 27 } }, visit: { hasBitten: false } });
  });

  it('leaves a paddle at least 3 long', () => {
    expect(lengthsAfter(visiting(43.5, 12, { options, right: { length: 3 } }))).toEqual([27, 3]);
  });
});

describe.each([
  ['easy', 48, 27],
  ['normal', 48, 27],
  ['hard', 48, 27],
  ['normal', 32, 18],
])('with the Muncher alone on %s, at %d by %d', (difficulty, columns, rows) => {
  it("the autopilot's median game lasts over 3 minutes, though balls do get eaten", () => {
    const GAMES = 15;
    let survivors = 0;
    let gamesWithAMeal = 0;
    for (const seed of range(GAMES)) {
      let world = create({ seed, difficulty, columns, rows, options: { muncher: true } });
      let hasEaten = false;
      while (!world.over && world.tick <= 3 * 60 * 60) {
        world = step(world, autopilot(world));
        hasEaten ||= world.events.some(({ type }) => type === 'ballEaten');
      }
      if (!world.over) survivors++;
      if (hasEaten) gamesWithAMeal++;
    }
    expect(survivors).toBeGreaterThan(GAMES / 2);
    expect(gamesWithAMeal).toBeGreaterThan(GAMES / 4);
  });
});
