/**
 * The checks for cheating, on modelled people and on copies of their runs. The thresholds were chosen on
 * the seeds of `TUNING=1`, and the docs report on the others.
 */
import { COPIES, PARTIAL_COPIES } from '../players/copies.js';
import { randomOf } from '../players/hands.js';
import { personOf } from '../players/people.js';
import { report } from '../report.js';
import { importSource } from '../tables.js';

const checks = await importSource('../bench/fairness.js');
const { CATALOG, COPY_THRESHOLDS, KEPT_TURNS, Recording, similarity, turnsOf } = checks;

const [FIRST_SEED, RUNS] = process.env.TUNING ? [0, 240] : [100_000, 1000];
/** The server compares a run with this many of the best. */
const RIVALS = 200;
const ORIGINALS = 100;

/** The runs are shared among the setups. `isShared` where all who have a setup play one game. */
const BOARDS = {
  tour: {
    game: 'roll-a-ball',
    isShared: true,
    setups: [1, 2, 5, 9].map((level) => ({ mode: 'tour', level })),
  },
  'daily-arkapong': { game: 'arkapong', isShared: true, setups: [{ mode: 'survival' }] },
  'daily-maze': { game: 'maze-chase', isShared: true, setups: [{}] },
  campaign: { game: 'arkapong', setups: [{ mode: 'campaign' }] },
};

const engineOf = (game, { mode = 'classic' }) => CATALOG[game][mode];

function record(game, setup, play, ticks) {
  const engine = engineOf(game, setup);
  const recording = new Recording(game, engine, setup);
  const first = recording.state;
  while (!recording.state.over && recording.state.tick < ticks)
    recording.step(play(recording.state));
  const { score, timeMs } = engine.outcome(recording.state, 0);
  return { engine, first, replay: recording.toReplay(), sortKey: timeMs ?? -score };
}

function inspect(run) {
  const playing = checks.inspect(checks.canonical(run, run.replay.setup));
  for (;;) {
    const { done, value } = playing.next();
    if (done) return value;
  }
}

function inputsOf({ engine, replay: { inputs, ticks } }) {
  const width = inputs.length / ticks;
  return Array.from({ length: ticks }, (_, tick) =>
    engine.codec.unpack(inputs.subarray(tick * width, (tick + 1) * width)),
  );
}

/** A copy is judged by its inputs alone, as if it always played as well as its original. */
function packed({ engine, first }, list) {
  const inputs = Uint8Array.from(list.flatMap((input) => engine.codec.pack(input, first)));
  return { engine, replay: { inputs, ticks: list.length } };
}

/** People quit after 10 to 60 seconds: a short run is the hardest to tell from a copy. */
function playHonestly({ game, isShared }, given, count, firstSeed) {
  return Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    const setup = { ...given, seed: isShared ? firstSeed : seed };
    const play = personOf({ game, seed, rules: engineOf(game, setup), steer: checks.steerInYard });
    const ticks = game === 'roll-a-ball' ? Infinity : 600 + ((seed * 7919) % 3000);
    const run = record(game, setup, play, ticks);
    const { turns, flag, isAutopilot } = inspect(run);
    const kept = checks.unpackTurns(checks.packTurns(turns, KEPT_TURNS));
    return { ...run, turns, kept, flag, isAutopilot };
  });
}

const percent = (count, total) => `${((100 * count) / total).toFixed(1)}%`;

function reportHonest(name, { isShared }, groups) {
  const runs = groups.flatMap((group) =>
    group.map((run) => {
      // Against every other run, which is more than the server compares.
      const shares = isShared
        ? group.map((to) => to !== run && similarity(run.turns, to.kept))
        : [];
      return { ...run, share: Math.max(0, ...shares) };
    }),
  );
  const refused = runs.filter((run) => run.isAutopilot || run.share >= COPY_THRESHOLDS.refuse);
  const flagged = runs.filter((run) => run.flag || run.share >= COPY_THRESHOLDS.flag);
  const highest = Math.max(...runs.map(({ share }) => share)).toFixed(2);
  const reasons = [...new Set(flagged.map(({ flag }) => flag ?? 'copy'))];
  report(`${name}: honest runs refused, of ${runs.length}`, refused.length, 0, !refused.length);
  report(
    `${name}: honest runs flagged`,
    `${percent(flagged.length, runs.length)} ${reasons} (likeness up to ${highest})`,
    '< 1%',
    flagged.length < runs.length / 100,
  );
}

function reportCopies(name, groups) {
  const random = randomOf(FIRST_SEED);
  for (const [kind, disguise] of Object.entries({ ...COPIES, ...PARTIAL_COPIES })) {
    const verdicts = groups.flatMap((group) => {
      const best = group.toSorted((a, b) => a.sortKey - b.sortKey).slice(0, RIVALS);
      return best.slice(0, ORIGINALS / groups.length).map((original, index) => {
        const list = disguise(inputsOf(original), random, inputsOf(best.at(-1 - index)));
        const copy = packed(original, list);
        const isIdentical = Buffer.compare(copy.replay.inputs, original.replay.inputs) === 0;
        return isIdentical ? 1 : similarity(turnsOf(copy), original.kept);
      });
    });
    const caught = verdicts.filter((share) => share >= COPY_THRESHOLDS.flag).length;
    const refused = verdicts.filter((share) => share >= COPY_THRESHOLDS.refuse).length;
    const result = `${percent(caught, verdicts.length)} (${percent(refused, verdicts.length)} refused)`;
    const target = kind in COPIES ? '≥ 95%' : undefined;
    report(
      `${name}: kept off the table, ${kind}`,
      result,
      target,
      caught >= 0.95 * verdicts.length,
    );
  }
}

function reportAutopilot(name, { game, setups }) {
  const runs = setups.flatMap((given) =>
    Array.from({ length: 12 / setups.length }, (_, index) => {
      const setup = { ...given, seed: FIRST_SEED + index };
      return inspect(record(game, setup, engineOf(game, setup).autopilot, 3600));
    }),
  );
  const refused = runs.filter(({ isAutopilot }) => isAutopilot).length;
  report(
    `${name}: the autopilot refused`,
    percent(refused, runs.length),
    '100%',
    refused === runs.length,
  );
}

export function measure({ only }) {
  for (const [name, board] of Object.entries(BOARDS)) {
    if (only && only !== name) continue;
    const count = RUNS / board.setups.length;
    const groups = board.setups.map((setup, index) =>
      playHonestly(board, setup, count, FIRST_SEED + index * count),
    );
    reportHonest(name, board, groups);
    if (board.isShared) reportCopies(name, groups);
    reportAutopilot(name, board);
  }
}
