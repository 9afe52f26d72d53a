import { Arcade } from 'arkapong/arcade';
import { blip, defineGame, Game } from 'arkapong/core';
import { createRandom, defineRules } from 'arkapong/engine';
import { replays, saves, scores } from 'arkapong/features';
import 'arkapong/style.css';

const FALL_TICKS = 70;

const rules = defineRules({
  id: 'coins',
  version: 1,
  actions: ['left', 'right'],
  create: ({ seed }) => {
    const events: { type: string }[] = [];
    return { tick: 0, over: false, score: 0, x: 6, coin: 6, random: seed, events };
  },
  step(state, { left, right }) {
    const x = Math.min(11, Math.max(1, state.x + (Number(right) - Number(left)) / 6));
    const next = { ...state, tick: state.tick + 1, x, events: [] };
    if (next.tick % FALL_TICKS > 0) return next;
    if (Math.abs(x - state.coin) > 1.2) return { ...next, over: true };
    const random = createRandom(state.random);
    const coin = random.int(1, 11);
    const events = [{ type: 'catch' }];
    return { ...next, score: state.score + 1, coin, random: random.state, events };
  },
});

const coins = defineGame({
  rules,
  title: 'Coins',
  help: 'Catch every coin.',
  size: { columns: 12, rows: 8 },
  sounds: { catch: blip(84, 0.1, 'sine') },
  draw(context, { tick, x, coin }, palette) {
    context.fillStyle = palette.accent;
    context.fillRect(x - 1, 7.3, 2, 0.3);
    context.fillStyle = palette.yellow;
    context.beginPath();
    context.arc(coin, 0.6 + (6.4 * (tick % FALL_TICKS)) / FALL_TICKS, 0.35, 0, 2 * Math.PI);
    context.fill();
  },
});

export default function App({ isInArcade = false }) {
  return isInArcade ? (
    <Arcade games={['maze-chase', coins]} />
  ) : (
    <Game game={coins} features={[scores, saves, replays]} />
  );
}
