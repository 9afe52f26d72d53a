/** The tables of docs/reference/campaign.md and docs/reference/arkapong.md: how modelled players fare in each mode. */
import { arkapong } from '../../dist/engine.js';
import { modelledPlayer, SKILLS } from '../players/modelled.js';
import { median } from '../report.js';
import { DIFFICULTIES, importSource, playOut, printTable, seedsFor, share } from '../tables.js';

const SEEDS = { survival: 40, versus: 150, campaign: 40 };
const PLAYERS = [...Object.keys(SKILLS), 'autopilot'];

const seedsOf = (mode) => seedsFor(SEEDS[mode]);
const playerOf = (name, seed) =>
  name in SKILLS ? modelledPlayer(arkapong, name, seed) : arkapong.autopilot;
const clock = (ticks) =>
  new Date((ticks * 1000) / 60).toISOString().slice(14, 19).replace(/^0/, '');

function survival() {
  const cell = (difficulty, name) => {
    const games = seedsOf('survival').map((seed) =>
      playOut(arkapong, { mode: 'survival', seed, difficulty }, playerOf(name, seed)),
    );
    return `${clock(median(games.map(({ tick }) => tick)))}, ${median(games.map(({ score }) => score))}`;
  };
  printTable(
    ['Median length and score', ...PLAYERS],
    DIFFICULTIES.map((difficulty) => [
      difficulty,
      ...PLAYERS.map((name) => cell(difficulty, name)),
    ]),
  );
}

async function versus() {
  const { createBot } = await importSource('game/arkapong/versus/bot.ts');
  const cell = (difficulty, name) => {
    const games = seedsOf('versus').map((seed) => {
      const [player, bot] = [playerOf(name, seed), createBot()];
      const setup = { mode: 'versus', seed, difficulty, options: { curvedPaddles: true } };
      return playOut(arkapong, setup, (state) => ({ ...player(state), left: bot(state) }));
    });
    return `${share(games, ({ winners }) => winners[0] === 0)}, ${clock(median(games.map(({ tick }) => tick)))}`;
  };
  const names = Object.keys(SKILLS);
  printTable(
    ['Wins, and median length', ...names],
    DIFFICULTIES.map((difficulty) => [difficulty, ...names.map((name) => cell(difficulty, name))]),
  );
}

function campaign() {
  const isClear = ({ events }) => events.some(({ type }) => type === 'levelClear');
  const cell = (level, name) => {
    const games = seedsOf('campaign').map((seed) =>
      playOut(arkapong, { mode: 'campaign', seed, level }, playerOf(name, seed), isClear),
    );
    const ticks = games.filter(isClear).map(({ tick }) => tick);
    return ticks.length > 0 ? `${share(games, isClear)}, ${clock(median(ticks))}` : '0%';
  };
  const levels = Array.from({ length: 30 }, (_, index) => index + 1);
  const parOf = (level) => clock(arkapong.create({ mode: 'campaign', level }).parTicks);
  printTable(
    ['Level', 'Par', ...PLAYERS],
    levels.map((level) => [level, parOf(level), ...PLAYERS.map((name) => cell(level, name))]),
  );
}

export async function measure({ only }) {
  for (const [mode, print] of Object.entries({ survival, versus, campaign })) {
    if (!only || only === mode) await print();
  }
}
