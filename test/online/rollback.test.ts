/** The server's match against the players' drivers, over a network and a clock that are simulated. */
import { describe, expect, test } from 'vitest';
import { Match } from '../../server/src/rooms/match.js';
import { ROOM_MODES } from '../../server/src/rooms/modes.js';
import { ROOM_MODES as arkapong } from '../../src/features/rooms/games/arkapong/modes.js';
import { mirrorWorld } from '../../src/features/rooms/games/arkapong/mirror.js';
import { ROOM_MODES as mazeChase } from '../../src/features/rooms/games/maze-chase/modes.js';
import { ROOM_MODES as rollABall } from '../../src/features/rooms/games/roll-a-ball/modes.js';
import { muncherAt } from '../../src/game/arkapong/muncher.js';
import { between } from '../../src/game/core/random.js';
import { encodeReplay } from '../../src/game/replay/encode.js';
import { Recording } from '../../src/game/replay/recording.js';
import { plainCode } from '../../src/online/roomCode.js';
import { createMatchDriver } from '../../src/features/rooms/driver.js';
import { EventLedger } from '../../src/features/rooms/eventLedger.js';
import { packInputs, packTicks, unpackInputs, unpackTicks } from '../../src/online/roomPackets.js';
import { BATCH_TICKS, ROOM_VERSION, setupOf } from '../../src/online/roomProtocol.js';
import { Timeline } from '../../src/features/rooms/timeline.js';
import { readReplay } from '../../src/replay.js';

const TICK_MS = 1000 / 60;
const ALL_ON = {
  curvedPaddles: true,
  splitterBlock: true,
  windBlock: true,
  muncher: true,
  shrinkBlock: true,
};
const MODES = {
  versus: ['arkapong', arkapong.versus],
  hunt: ['maze-chase', mazeChase.hunt],
  classic: ['roll-a-ball', rollABall.classic],
  party: ['roll-a-ball', rollABall.party],
};

/** Each seat is played by a bot that sees only what its driver shows. `isOut` holds up a seat's network. */
function simulate(mode, { seed = 1, roundTrip = 150, jitter = 30, options, isOut, isHidden } = {}) {
  const [game, { rules, prediction }] = MODES[mode];
  const setup = setupOf(rules, { mode, difficulty: 'hard', options }, rules.maxSeats, seed);
  const match = new Match(game, rules, setup, Array(rules.maxSeats).fill(false));
  const generator = { random: seed };
  let now = 0;

  function wire(seat) {
    const queue = [];
    return {
      send: (bytes) =>
        queue.push({ bytes, at: now + (roundTrip + between(generator, -jitter, jitter)) / 2 }),
      *arrived() {
        while (queue[0]?.at <= now && !isOut?.(seat, now)) yield queue.shift().bytes;
      },
    };
  }

  const players = Array.from({ length: rules.maxSeats }, (_, seat) => {
    const [up, down, bot] = [wire(seat), wire(seat), rules.createBot(seat, 'normal')];
    const recording = new Recording(game, rules.engine, setup);
    const [confirmed, frames] = [[], []];
    const driver = createMatchDriver({
      seat,
      prediction,
      timeline: new Timeline(recording, rules.engine, prediction.guess, seat, rules.maxSeats),
      now: () => now,
      readInput: bot.play,
      send: (packet) => up.send(packInputs(packet)),
      onConfirm: (state) => confirmed.push(state),
    });
    down.send(packTicks(match.catchUp(seat)));
    return { up, down, driver, recording, confirmed, frames, standInTicks: 0 };
  });

  for (; players.some(({ driver }) => !driver.getState().over); now += TICK_MS) {
    if (now > 1_800_000) throw new Error('The match does not end.');
    for (const [seat, { up }] of players.entries())
      for (const bytes of up.arrived()) match.receive(seat, unpackInputs(bytes));
    if (!match.isOver && Math.round(now / TICK_MS) % BATCH_TICKS === 0) {
      const packet = packTicks(match.advance());
      for (const { down } of players) down.send(packet);
    }
    for (const [seat, player] of players.entries()) {
      for (const bytes of player.down.arrived())
        player.driver.receive(unpackTicks(bytes, players.length));
      player.standInTicks += match.hasStandIn(seat) && !match.isOver;
      if (!isHidden?.(seat, now))
        player.frames.push({ ...player.driver.advance(1), state: player.driver.getState() });
    }
  }
  return { match, players };
}

const eventsOf = (list, isWanted) => list.flatMap(({ events }) => events).filter(isWanted);

function expectOneResult({ match, players }) {
  const { state } = match.recording;
  for (const { driver, recording, confirmed } of players) {
    expect(driver.getState()).toEqual(state);
    expect(confirmed.map(({ tick }) => tick)).toEqual(
      Array.from({ length: state.tick }, (_, index) => index + 1),
    );
    expect(readReplay(encodeReplay(recording.toReplay())).state).toEqual(state);
  }
}

describe.each(['versus', 'classic', 'party'])('%s', (mode) => {
  test.each(mode === 'party' ? [150] : [0, 300])(
    'at %i ms all end with the server’s result, and its replay verifies',
    (roundTrip) => {
      const played = simulate(mode, { roundTrip, jitter: roundTrip / 5, options: ALL_ON });
      expectOneResult(played);
      for (const { frames, confirmed, standInTicks } of played.players) {
        const isDecisive = ({ type }) => ['point', 'collisionWon', 'gameOver'].includes(type);
        expect(eventsOf(frames, isDecisive)).toEqual(eventsOf(confirmed, isDecisive));
        expect([...new Set(frames.map(({ countdown }) => countdown))].slice(-4)).toEqual([
          3, 2, 1, 0,
        ]);
        expect(standInTicks).toBe(0);
      }
    },
  );

  test('through stalls and a hidden tab a bot stands in, and the seat comes back', () => {
    const during = (from, to, now) => now > from && now < to;
    const played = simulate(mode, {
      isOut: (seat, now) => seat === 0 && during(5000, 7000, now),
      isHidden: (seat, now) => seat === 1 && during(6000, 9000, now),
    });
    expectOneResult(played);
    const [stalled, hidden] = played.players.map(({ standInTicks }) => standInTicks / 60);
    expect(stalled).toBeCloseTo(1.5, 0);
    expect(hidden).toBeCloseTo(2.5, 0);
  });
});

test('at 150 ms with jitter, a player of hunt is always where they saw themselves', () => {
  const played = simulate('hunt');
  expectOneResult(played);
  for (const [seat, { frames, confirmed }] of played.players.entries()) {
    const placeIn = ({ runners }) => `${runners[seat].x} ${runners[seat].y}`;
    const corrected = frames.filter(
      ({ state }) => state.tick > 0 && placeIn(state) !== placeIn(confirmed[state.tick - 1]),
    );
    expect(corrected.map(({ state }) => state.tick)).toEqual([]);
  }
});

test('at 150 ms with jitter, a player’s paddle is where they saw it, and the hits that they saw count', () => {
  let [seen, counted] = [0, 0];
  for (let seed = 1; seed <= 3; seed++) {
    for (const [seat, { frames, confirmed }] of simulate('versus', {
      seed,
      options: { curvedPaddles: true },
    }).players.entries()) {
      const side = ['right', 'left'][seat];
      const isHit = (event) => event.type === 'paddleHit' && event.side === side;
      seen += eventsOf(frames, isHit).length;
      counted += eventsOf(confirmed, isHit).length;
      const misplaced = frames.filter(({ state }) => {
        const truth = confirmed[state.tick - 1];
        return truth && Math.abs(truth.paddles[side].y - state.paddles[side].y) > 0.01;
      });
      const ticks = frames
        .map(({ state }) => state.tick)
        .filter((tick) => tick > 0 && tick < confirmed.length - 60);
      // Or a key would take over two frames to show.
      expect(
        ticks.filter(
          (tick, index) => tick === ticks[index + 2] && Math.max(...confirmed[tick].scores) < 6,
        ),
      ).toEqual([]);
      expect(misplaced.length / frames.length).toBeLessThan(0.01);
    }
  }
  expect(seen).toBeGreaterThan(100);
  expect(counted / seen).toBeGreaterThanOrEqual(0.99);
  expect(counted).toBeLessThanOrEqual(seen);
});

test('an event is shown once, though a correction moves it, and two are shown twice', () => {
  const ledger = new EventLedger();
  const at = (tick, ...types) => ({ tick, events: types.map((type) => ({ type, x: tick })) });
  const foresee = (...states) => ledger.foresee(states, ({ type }) => type !== 'point').length;
  expect([foresee(at(10, 'hit', 'point')), foresee(at(10, 'hit')), foresee(at(13, 'hit'))]).toEqual(
    [1, 0, 0],
  );
  expect(foresee(at(12, 'hit'), at(14, 'hit'))).toBe(1);
  expect(ledger.confirm(at(12, 'hit', 'point'))).toMatchObject([{ type: 'point' }]);
  expect([ledger.confirm(at(15, 'hit')).length, ledger.confirm(at(16, 'hit')).length]).toEqual([
    0, 1,
  ]);
});

test('any bytes that a player sends move only their own seat, and no faster than a key', () => {
  const { rules } = arkapong.versus;
  const match = new Match(
    'arkapong',
    rules,
    setupOf(rules, { mode: 'versus', difficulty: 'normal' }, 2, 1),
    [false, false],
  );
  match.receive(1, { stamp: 0, firstTick: 1, inputs: new Uint8Array(3000).fill(127) });
  while (match.tick < 8) match.advance();
  const { paddles } = match.recording.state;
  const byKey = Array(8)
    .fill({ left: { move: 1 } })
    .reduce(
      (state, input) => rules.engine.step(state, input),
      rules.engine.create({ mode: 'versus' }),
    );
  expect(paddles).toEqual(byKey.paddles);
});

test('the second seat’s view is the arena from its other end', () => {
  const { engine } = arkapong.versus.rules;
  let world = engine.create({ mode: 'versus', options: { muncher: true } });
  while (!(world.muncher && world.balls.length > 0) && !world.over)
    world = engine.step(world, engine.autopilot(world));
  const seen = mirrorWorld(world);
  expect(seen.paddles.right).toEqual(world.paddles.left);
  expect(seen.balls[0].x + world.balls[0].x).toBeCloseTo(world.columns);
  for (const later of [0, 200])
    expect(muncherAt(seen, seen.visit, world.tick + later).x).toBeCloseTo(
      world.columns - 4 - muncherAt(world, world.visit, world.tick + later).x,
    );
});

test('a code is read as people type or paste it', () => {
  for (const given of [
    'K7FHJ39',
    ' k7f-hj39\r\n',
    'K7F HJ39.',
    'Ｋ７Ｆ–ＨＪ３９',
    'https://a.example/?b#ROOM=k7f%20hj39',
  ])
    expect(plainCode(given)).toBe('K7FHJ39');
});

test('a change to the rules of a room’s mode needs a new version of rooms', () => {
  const versions = [...ROOM_MODES].map(([name, { engine }]) => `${name} ${engine.version}`);
  expect([ROOM_VERSION, ...versions]).toEqual([
    1,
    'arkapong versus 1',
    'maze-chase hunt 1',
    'roll-a-ball classic 1',
    'roll-a-ball party 1',
  ]);
});
