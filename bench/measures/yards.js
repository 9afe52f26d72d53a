/** The tables of docs/reference/roll-a-ball.md: how modelled players fare against the bots and the clock. */
import { rollABall } from '../../dist/engine.js';
import { createRecorder } from '../../dist/replay.js';
import { BALL_SKILLS, modelledBall, modelledDuel } from '../players/modelledBall.js';
import { median } from '../report.js';
import { DIFFICULTIES, importSource, printTable, seedsFor, share } from '../tables.js';

const GAMES = { classic: 1000, party: 200, tour: 40 };

const { steer } = await importSource('game/roll-a-ball/autopilot.ts');
const { steerInYard } = await importSource('game/roll-a-ball/yards/autopilot.ts');
const { YARD_PLANS } = await importSource('game/roll-a-ball/yards/plans/index.ts');

/** Through a recorder, which rounds the inputs as a game on screen does. */
function playOut(setup, play) {
  const recorder = createRecorder('roll-a-ball', setup);
  while (!recorder.state.over) recorder.step(play(recorder.state));
  return recorder.state;
}

function bots() {
  const cell = (mode, steerBall, difficulty) => {
    const games = seedsFor(GAMES[mode]).map((seed) => {
      const duel = modelledDuel(rollABall.autopilot, steerBall, 'average', seed);
      return playOut({ mode, seed, difficulty, players: 2 }, duel);
    });
    const wins = share(games, ({ winners }) => winners.join() === '0');
    return `${wins} (${share(games, ({ winners }) => winners.length > 1)})`;
  };
  printTable(
    ['Wins (and ties)', ...DIFFICULTIES],
    Object.entries({ classic: steer, party: steerInYard }).map(([mode, steerBall]) => [
      mode,
      ...DIFFICULTIES.map((difficulty) => cell(mode, steerBall, difficulty)),
    ]),
  );
}

function tour() {
  const secondsOf = (level, play) => playOut({ mode: 'tour', level }, play).tick / 60;
  const cell = (level, skill) => {
    const times = seedsFor(GAMES.tour).map((seed) => {
      const player = modelledBall(steerInYard, skill, seed);
      return secondsOf(level, (state) => ({ players: [player(state)] }));
    });
    return median(times).toFixed(1);
  };
  const skills = Object.keys(BALL_SKILLS);
  printTable(
    ['Yard', 'Gold, silver, bronze', ...skills, 'autopilot'],
    YARD_PLANS.map(({ name, medals }, index) => [
      `${index + 1} ${name}`,
      Object.values(medals).join(', '),
      ...skills.map((skill) => cell(index + 1, skill)),
      secondsOf(index + 1, rollABall.autopilot).toFixed(1),
    ]),
  );
}

export function measure({ only }) {
  for (const [name, print] of Object.entries({ bots, tour })) if (!only || only === name) print();
}
