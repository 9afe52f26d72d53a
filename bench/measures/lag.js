/** How a room feels at each round trip: real clients without a screen, a real server, and a proxy between. */
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { arkapong, mazeChase, rollABall } from '../../dist/engine.js';
import { projectRoot } from '../../scripts/setup.js';
import { DATABASES } from '../../server/test/support/databases.js';
import { startProxy } from '../../server/test/support/proxy.js';
import { startServer } from '../../server/test/support/server.js';
import { report } from '../report.js';

const ROUND_TRIPS = [0, 80, 150, 300];
const JITTER = 30;
const VERSUS_ROOMS = 5;
const PLAY_MS = 100_000;
/** The modelled player sees the game this late, and so often reaches the ball at the last moment. */
const REACTION_FRAMES = 14;
const SAME_HIT_TICKS = 15;
const SIDES = ['right', 'left'];

async function loadPlayer() {
  const outDir = `${projectRoot}build/bench-player`;
  const ssr = 'test/online/roomPlayer.ts';
  await build({ configFile: false, root: projectRoot, logLevel: 'error', build: { ssr, outDir } });
  return (await import(`${outDir}/roomPlayer.js`)).roomPlayer;
}

function steerPaddle({ shell }, seat) {
  const seen = [];
  return (now) => {
    const then = seen.push(now) > REACTION_FRAMES ? seen.shift() : seen[0];
    const input = arkapong.autopilot(then);
    shell.inputs.pointer = { x: 0.5, y: (seat ? input.left : input).aimY / now.rows };
  };
}

const steerBall =
  ({ shell }, seat) =>
  (now) => {
    const { x, z } = rollABall.autopilot(now).players[seat] ?? {};
    shell.inputs.sticks[seat] = { x, y: z };
  };

/** It swipes as the bot would turn, and so at the last moment. */
const steerRunner =
  ({ shell }, seat) =>
  (now) => {
    const { turn, dash } = mazeChase.autopilot(now).players[seat];
    shell.inputs.swipe = turn ?? shell.inputs.swipe;
    if (dash) shell.inputs.tapped.push('click');
  };

/** Presses a key now and then, and notes how many frames it takes to show. */
function tapKeys({ shell }, seat, { keyFrames }) {
  const { held } = shell.inputs;
  let [frame, pressed] = [0, undefined];
  return ({ tick, paddles, rows, balls, scores }) => {
    // The match may have ended, and only wait for the server to say so.
    if (balls.length === 0 && Math.max(...scores) >= 6) return void (pressed = held.clear());
    const { y } = paddles[SIDES[seat]];
    if (pressed && y !== pressed.y) keyFrames.push(1 + frame - pressed.frame);
    if (pressed && (y !== pressed.y || tick < 60)) pressed = void held.clear();
    if (++frame % 40 > 0 || tick < 60) return;
    pressed = { frame, y };
    held.set('key', y < rows / 2 ? 'down' : 'up');
  };
}

function placesFor({ balls, paddles, players, runners }, seat) {
  const pair = (name, placeOf) => ({
    [`own${name}`]: placeOf(seat),
    [`rival${name}`]: placeOf(1 - seat),
  });
  if (runners) return pair('Runner', (at) => [runners[at].x, runners[at].y]);
  if (players) return pair('Ball', (at) => [players[at].x, players[at].z]);
  return {
    ...pair('Paddle', (at) => [0, paddles[SIDES[at]].y]),
    ball: balls[0] && [balls[0].x, balls[0].y],
  };
}

/** Compares what was drawn in each tick with what the server later confirmed for it. */
function watch({ shell, heard }, seat, found) {
  const drawn = new Map();
  const placesOf = (state) => placesFor(state, seat);
  const isHit = ({ type, side }) => type === 'paddleHit' && side === SIDES[seat];
  const seenHits = [];

  function judgeHitsBefore(tick) {
    while (seenHits[0] < tick) {
      const seenAt = seenHits.shift();
      found.seen++;
      found.counted += heard.onEvent.some(
        (told) => isHit(told.event) && Math.abs(told.tick - seenAt) <= SAME_HIT_TICKS,
      );
    }
  }

  shell.frames.subscribe(({ state, events }) => {
    const { driver, takeover, game } = shell.store.getState();
    const { recording } = driver;
    // On leaving a room, another mode's first frame comes before the store has changed.
    if (!recording || !takeover || shell.game !== game) return;
    drawn.set(state.tick, placesOf(state));
    if (events.some(isHit)) seenHits.push(state.tick);
    const { tick } = recording.state;
    for (const [name, place] of Object.entries(placesOf(recording.state))) {
      const shown = drawn.get(tick)?.[name];
      if (place && shown)
        (found.errors[name] ??= []).push(Math.hypot(place[0] - shown[0], place[1] - shown[1]));
    }
    drawn.delete(tick);
    judgeHitsBefore(tick - SAME_HIT_TICKS);
  });
  return () => {
    drawn.clear();
    judgeHitsBefore(Infinity);
    heard.onEvent.length = 0;
  };
}

async function playRoom(roomPlayer, url, game, steer, found) {
  const players = [await roomPlayer(game, url), await roomPlayer(game, url)];
  for (const [seat, player] of players.entries()) {
    if (seat === 0) player.rooms.create();
    else player.rooms.join(players[0].room().code);
    while (!player.room().lobby) await sleep(20);
    const endMatch = steer === tapKeys ? undefined : watch(player, seat, found);
    const play = steer(player, seat, found);
    player.beforeFrame = (state) => player.status() === 'playing' && play(state);
    player.shell.store.subscribe(({ status }, before) => {
      if (status === 'over' && before.status !== 'over')
        setTimeout(() => (endMatch?.(), player.shell.start()));
    });
    player.shell.start();
  }
  await sleep(PLAY_MS);
  for (const player of players) player.close();
}

function describe(values = []) {
  const sorted = values.toSorted((a, b) => a - b);
  const mean = sorted.reduce((sum, value) => sum + value, 0) / sorted.length;
  return `${mean.toFixed(2)} / ${sorted[Math.floor(sorted.length * 0.99)]?.toFixed(2)}`;
}

export async function measure() {
  const [roomPlayer, sqlite] = [await loadPlayer(), await DATABASES[0].start()];
  const server = await startServer({ DATABASE_URL: (await sqlite.create()).url });
  const results = await Promise.all(
    ROUND_TRIPS.map(async (roundTrip) => {
      const proxy = await startProxy(server.url, { roundTrip, jitter: roundTrip && JITTER });
      const found = { roundTrip, keyFrames: [], errors: {}, seen: 0, counted: 0 };
      const rooms = [
        ...Array(VERSUS_ROOMS).fill(['arkapong', steerPaddle]),
        ['arkapong', tapKeys],
        ['roll-a-ball', steerBall],
        ['maze-chase', steerRunner],
      ];
      await Promise.all(
        rooms.map(([game, steer]) => playRoom(roomPlayer, proxy.url, game, steer, found)),
      );
      proxy.close();
      return found;
    }),
  );
  await server.stop();
  await sqlite.remove();

  for (const { roundTrip, keyFrames, errors, seen, counted } of results) {
    const worst = Math.max(...keyFrames);
    report(
      `${roundTrip} ms: frames from a key to its showing, worst of ${keyFrames.length}`,
      worst,
      '≤ 2',
      worst <= 2,
    );
    report(
      `${roundTrip} ms: seen hits that count`,
      `${counted} of ${seen}`,
      '≥ 99% at 150 ms',
      counted >= 0.99 * seen,
    );
    const takenBack = errors.ownRunner.filter((tiles) => tiles > 0.01).length;
    report(
      `${roundTrip} ms: ticks of hunt in which a player’s own place was corrected`,
      `${takenBack} of ${errors.ownRunner.length}`,
      '0 at 150 ms',
      takenBack === 0,
    );
    const sizes = Object.entries(errors).map(([name, values]) => `${name} ${describe(values)}`);
    report(
      `${roundTrip} ms: drawn against confirmed, mean / 99th percentile`,
      sizes.sort().join('; '),
    );
  }
}
