/** `verifyReplay` against that of the last release, on the same replays, in one process as on a server. */
import * as engine from '../../dist/engine.js';
import { createRecorder, verifyReplay } from '../../dist/replay.js';
import { HANDS, randomOf } from '../players/hands.js';
import { importReleased } from '../released.js';
import { median, report } from '../report.js';

const MINUTE = 3600;
const ROUNDS = 9;

const byPointer = (seed) => {
  const hand = HANDS.arkapong.pointer(engine.arkapong, randomOf(seed));
  return (state) => ({ ...hand(state), fire: true });
};

const CASES = [
  { game: 'arkapong', target: 2, setupOf: () => ({ mode: 'survival' }), handOf: byPointer },
  {
    game: 'arkapong',
    target: 2,
    setupOf: (seed) => ({ mode: 'campaign', level: 1 + ((7 * seed) % 30) }),
    handOf: byPointer,
  },
  {
    game: 'maze-chase',
    target: 1.5,
    setupOf: () => ({}),
    handOf: () => engine.mazeChase.autopilot,
  },
  {
    game: 'roll-a-ball',
    target: 1.5,
    setupOf: (seed) => ({ mode: 'tour', level: 1 + (seed % 12) }),
    handOf: () => engine.rollABall.autopilot,
  },
];

/** Whole games of up to three minutes, twenty minutes of them in all. */
function gamesOf({ game, setupOf, handOf }) {
  const games = [];
  for (let [seed, ticks] = [1, 0]; ticks < 20 * MINUTE; seed++) {
    const setup = { seed, ...setupOf(seed) };
    const [recorder, hand] = [createRecorder(game, setup), handOf(seed)];
    while (!recorder.state.over && recorder.state.tick < 3 * MINUTE)
      recorder.step(hand(recorder.state));
    games.push({ text: recorder.encode(), expected: { game, setup }, ticks: recorder.state.tick });
    ticks += recorder.state.tick;
  }
  return games;
}

/** The process's CPU time, which includes the garbage collector's threads. */
function microseconds(verify, games) {
  const start = process.cpuUsage();
  for (const { text, expected } of games) verify(text, expected);
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

export async function measure() {
  const released = await importReleased('replay');
  const cases = CASES.map((each) => ({ ...each, games: gamesOf(each), rounds: [] }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { games, rounds } of cases)
      rounds.push(
        [released.verifyReplay, verifyReplay].map((verify) => microseconds(verify, games)),
      );

  for (const { game, setupOf, target, games, rounds } of cases) {
    const ratio = median(rounds.map(([before, now]) => before / now));
    const ticks = games.reduce((sum, each) => sum + each.ticks, 0);
    const times = Math.round((ticks * 1e6) / 60 / median(rounds.map(([, now]) => now)));
    const what = `Verifying ${setupOf(0).mode ?? game}, against the last release`;
    report(what, `${ratio.toFixed(2)}× (${times}× real time)`, `≥ ${target}×`, ratio >= target);
  }
}
