/** The tables of ascent, rush and hunt in the games' pages, and how fast each is verified. */
import { arkapong, mazeChase } from '../../dist/engine.js';
import { createRecorder, readReplay } from '../../dist/replay.js';
import { randomOf } from '../players/hands.js';
import { modelledPlayer, SKILLS } from '../players/modelled.js';
import { personOf } from '../players/people.js';
import { median, report } from '../report.js';
import { playOut, printTable, seedsFor, share } from '../tables.js';

const SEEDS = { ascent: 200, rush: 40, hunt: 300 };
const seedsOf = (mode) => seedsFor(Number(process.env.SEEDS ?? SEEDS[mode]));
const middle = (games, field) => median(games.map((game) => game[field]));
const minutes = (games) => (games.length > 0 ? (middle(games, 'tick') / 3600).toFixed(1) : '');

/** A person does not aim afresh in every tick, and the autopilot's aim costs more than the rules do. */
function everyThirdTick(rules) {
  let input;
  return {
    autopilot: (state) => (input && state.tick % 3 ? input : (input = rules.autopilot(state))),
  };
}

function ascentRun(skill, seed, picksAtRandom) {
  const [play, random] = [modelledPlayer(everyThirdTick(arkapong), skill, seed), randomOf(seed)];
  return playOut(arkapong, { mode: 'ascent', seed }, (state) => {
    const input = play(state);
    if (state.offer.length === 0) return input;
    return picksAtRandom ? { pick: Math.floor(3 * random()) } : arkapong.autopilot(state);
  });
}

function ascent() {
  const runsOf = (skill, ...more) =>
    seedsOf('ascent').map((seed) => ascentRun(skill, seed, ...more));
  const runs = Object.fromEntries(Object.keys(SKILLS).map((skill) => [skill, runsOf(skill)]));
  runs['average, picking at random'] = runsOf('average', true);
  printTable(
    ['Player', 'Wins', 'Median floor', 'Median score', 'Minutes of a win'],
    Object.entries(runs).map(([name, games]) => [
      ...[name, share(games, ({ won }) => won), middle(games, 'floor'), middle(games, 'score')],
      minutes(games.filter(({ won }) => won)),
    ]),
  );
  const mean = (games) => games.reduce((sum, { score }) => sum + score, 0) / games.length;
  const gain = mean(runs.average) / mean(runs['average, picking at random']);
  report('Ascent: good picks against random ones', `${gain.toFixed(2)}×`, '≥ 1.5×', gain >= 1.5);

  const all = Object.values(runs).flat();
  const best = all.sort((a, b) => b.score - a.score).slice(0, all.length / 10);
  const countOf = (perk) => best.filter(({ perks }) => perks.includes(perk)).length;
  const [top] = best.flatMap(({ perks }) => perks).sort((a, b) => countOf(b) - countOf(a));
  const result = `${top}, in ${share(best, ({ perks }) => perks.includes(top))}`;
  report(
    'Ascent: the commonest perk of the best tenth',
    result,
    '≤ 67%',
    countOf(top) <= (2 * best.length) / 3,
  );
}

function rush() {
  const gamesOf = (skill) =>
    seedsOf('rush').map((seed) => {
      const play = personOf({ game: 'maze-chase', rules: mazeChase, seed, skill, device: 'stick' });
      return playOut(mazeChase, { mode: 'rush', seed }, skill ? play : mazeChase.autopilot);
    });
  const games = Object.fromEntries(
    [...Object.keys(SKILLS), ''].map((skill) => [skill || 'autopilot', gamesOf(skill)]),
  );
  printTable(
    ['Medians', 'Score', 'Halves cleared', 'Times caught', 'Best feast'],
    Object.entries(games).map(([name, each]) => [
      ...[name, middle(each, 'score'), middle(each, 'redraws')],
      ...[99 - middle(each, 'lives'), middle(each, 'bestFeast')],
    ]),
  );
  const ratio = middle(games.expert, 'score') / middle(games.novice, 'score');
  report('Rush: the expert against the novice', `${ratio.toFixed(1)}×`, '≥ 3×', ratio >= 3);
}

function hunt() {
  const rowOf = (players) => {
    let catches = 0;
    const games = seedsOf('hunt').map((seed) =>
      playOut(mazeChase, { mode: 'hunt', seed, players }, (state) => {
        catches += state.events.some(({ type }) => type === 'fireflyCaught');
        return mazeChase.autopilot(state);
      }),
    );
    const wins = games[0].scores.map((_, seat) =>
      share(games, ({ winners }) => winners.includes(seat)),
    );
    return [players, wins.join(', '), Math.round(catches / games.length), middle(games, 'score')];
  };
  printTable(
    ['Players', 'Wins by seat', 'Catches in a game', 'Median score'],
    [2, 3, 4].map(rowOf),
  );
}

function verifying() {
  for (const [game, rules, setup] of [
    ['arkapong', arkapong, { mode: 'ascent' }],
    ['maze-chase', mazeChase, { mode: 'rush' }],
    ['maze-chase', mazeChase, { mode: 'hunt', players: 2 }],
  ]) {
    const recorder = createRecorder(game, { ...setup, seed: 7 });
    while (!recorder.state.over) recorder.step(rules.autopilot(recorder.state));
    const text = recorder.encode();
    const times = Array.from({ length: 5 }, () => {
      const start = performance.now();
      readReplay(text);
      return (recorder.state.tick * 1000) / 60 / (performance.now() - start);
    });
    const speed = Math.round(median(times));
    report(`Verifying ${setup.mode}`, `${speed}× real time`, '≥ 1000×', speed >= 1000);
  }
}

export function measure({ only }) {
  for (const [name, print] of Object.entries({ ascent, rush, hunt, verifying }))
    if (!only || only === name) print();
}
