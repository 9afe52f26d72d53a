import { arkapong, mazeChase, rollABall } from '../../dist/engine.js';
import { median, report } from '../report.js';

const TICKS = 6000;
const RUNS = 7;
const options = Object.fromEntries(
  Object.keys(arkapong.create().options).map((name) => [name, true]),
);

/** A lattice of lanes 75 tiles square: ten times the cells of a built-in maze. */
const LARGE_MAZE = Array.from({ length: 75 }, (_, y) =>
  Array.from({ length: 75 }, (_, x) => {
    if (x === 37 && y >= 36 && y <= 38) return '-H#'[y - 36];
    if (x === 37 && y === 45) return 'P';
    const isWall = x % 74 === 0 || y % 74 === 0 || (x % 2 === 0 && y % 2 === 0);
    return isWall ? '#' : '.';
  }).join(''),
).join('\n');

/** Makes a timer of `step` alone, in microseconds a tick, over a game that the autopilot played. */
function timerOf(rules, setup, isDone = () => false) {
  const first = rules.create({ seed: 7, ...setup });
  const inputs = [];
  for (
    let state = first;
    !state.over && !isDone(state) && inputs.length < TICKS;
    state = rules.step(state, inputs.at(-1))
  ) {
    inputs.push(rules.autopilot(state));
  }
  const replays = Math.ceil(TICKS / inputs.length);
  return () => {
    const start = performance.now();
    for (let replay = 0; replay < replays; replay++)
      inputs.reduce((state, input) => rules.step(state, input), first);
    return (1000 * (performance.now() - start)) / (replays * inputs.length);
  };
}

export function measure() {
  const timers = {
    arkapong: timerOf(arkapong, { options }),
    campaign: timerOf(arkapong, { mode: 'campaign', level: 23 }, ({ level }) => level > 23),
    'maze-chase': timerOf(mazeChase, {}),
    'roll-a-ball': timerOf(rollABall, { players: 3 }),
    'large arkapong': timerOf(arkapong, { options, columns: 152, rows: 85 }),
    'large maze-chase': timerOf(mazeChase, { maze: LARGE_MAZE }),
  };
  const runs = Array.from({ length: RUNS }, () =>
    Object.fromEntries(Object.entries(timers).map(([name, time]) => [name, time()])),
  );
  const cost = (name) => median(runs.map((run) => run[name]));

  for (const game of ['arkapong', 'campaign', 'maze-chase', 'roll-a-ball']) {
    const times = Math.round(1e6 / 60 / cost(game));
    report(`Engine alone: ${game}`, `${times}× real time`, '≥ 1000×', times >= 1000);
  }
  for (const game of ['arkapong', 'maze-chase']) {
    const ratio = cost(`large ${game}`) / cost(game);
    report(`A tick with ten times the cells: ${game}`, `${ratio.toFixed(2)}×`, '≤ 2×', ratio <= 2);
  }
}
