import type { ReactNode } from 'react';
import { blip, jingle } from '../../../../devices/sound/synth.js';
import { withLimits } from '../../../../game/core/limits.js';
import { dotWorth } from '../../../../game/maze-chase/rush/eating.js';
import { rush as rules, type RushEngineTypes } from '../../../../game/maze-chase/rush/index.js';
import { COLUMNS, ROWS } from '../../../../game/maze-chase/rush/maze.js';
import { trainOf, type RushWorld } from '../../../../game/maze-chase/rush/world.js';
import { useGameStore, useSummary } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { defineGame } from '../../../define/defineGame.js';
import { Best, Lives, Score, Stat } from '../../../parts/stats.js';
import { createCanvasRenderer } from '../../../render/canvasRenderer.js';
import type { Illustration } from '../../../render/illustration.js';
import { classic } from '../classic.js';
import { Clock, clockOf, type TimedSummary } from '../Clock.js';
import { createControls } from '../controls.js';
import { drawBat, drawBonus, drawPellet } from '../drawCharacters.js';
import { CENTRE, drawing } from '../legend.js';
import { RUSH_MESSAGES } from './messages.js';
import { createPainter, drawText } from './painter.js';
import { noteOf, ScoreGraph } from './ScoreGraph.js';

interface RushSummary extends TimedSummary {
  readonly speed: number;
  readonly train: number;
  readonly isWaiting: boolean;
}

interface RushTypes extends RushEngineTypes {
  summary: RushSummary;
}

function Info(): ReactNode {
  const { speed, train, startLives } = useSummary((summary: RushSummary) => summary);
  return (
    <>
      <Score />
      <Best />
      {startLives ? <Lives /> : <Stat name="rush.speed">{speed}</Stat>}
      <Stat name="rush.train">{train}</Stat>
      <Clock />
    </>
  );
}

/** Says what to do, until the player first moves. */
function Banner(): ReactNode {
  const isLive = useGameStore(({ status, countdown }) => status === 'playing' && !countdown);
  const isWaiting = useSummary((summary: RushSummary) => summary.isWaiting);
  const t = useTranslate();
  return isLive && isWaiting && <div className="akp-banner">{t('rush.follow')}</div>;
}

const createLegend = (): Record<string, Illustration> => ({
  redraw: drawing('$', 'text', (brush) => drawBonus(brush, CENTRE, 100)),
  sleeper: drawing('z', 'green', (brush) => drawBat(brush, 'flanker', CENTRE, 'down', 'asleep', 2)),
  feast: drawing('*', 'yellow', (brush) => drawPellet(brush, CENTRE)),
  roamer: drawing('R', 'red', (brush) => drawBat(brush, 'hunter', CENTRE, 'right', 'normal', 1)),
});

export const rush = defineGame<RushTypes>({
  id: classic.id,
  rules: withLimits(rules),
  input: { keys: classic.input.keys, keysOfMode: classic.input.keysOfMode, createControls },
  view: {
    summarize: (world) => ({
      ...{ score: world.score, lives: world.lives, columns: COLUMNS, rows: ROWS },
      ...{ clock: clockOf(world), speed: world.level, train: trainOf(world).length },
      isWaiting: !world.isMoving,
    }),
    isGoodPicture: ({ phase }) => phase === 'play',
    createRenderer: (canvas) =>
      createCanvasRenderer<RushWorld>(canvas, (world) => world.layout, createPainter),
    loadTextPainter: async () => ({ drawText }),
    loadHelp: async () => ({ legend: createLegend() }),
    components: { Info, Overlay: Banner, FinalScore: ScoreGraph },
  },
  text: {
    messages: RUSH_MESSAGES,
    goal: (_, t) => t('rush.goal'),
    verdict: ({ clock }, t) => ({ text: t(clock === 0 ? 'timeUp' : 'gameOver') }),
    notice({ type }, { level, redraws }, t) {
      if (type === 'hurry') return { text: t('rush.hurry'), color: 'red', isUrgent: true };
      if (type === 'bonusShown' && redraws < 2)
        return { text: t('rush.takeBonus'), color: 'accent' };
      if (type === 'pellet') return { text: t('rush.feast'), color: 'blue' };
      if (type === 'speedUp' && dotWorth(level) > dotWorth(level - 1))
        return { text: t('rush.worth', { points: dotWorth(level) }), color: 'yellow' };
    },
    figures: ({ redraws, bestFeast }) => ({ 'rush.halves': redraws, 'rush.bestFeast': bestFeast }),
  },
  sound: {
    tune: {
      beatsPerMinute: 156,
      key: 62,
      chords: '55335544',
      melody: '5.5c5.c. a.9.7.9. a.a3a.e. c.a.9.7. 5.5c5.c. e.f.e.c. b.b4b.d. f.d.b.9.',
    },
    effects: {
      ...classic.sound.effects,
      batWoken: blip(76, 0.09, 'square', 7),
      redraw: blip(57, 0.45, 'sawtooth', 24),
      speedUp: jingle([81, 86], 0.05, 'square'),
      hurry: jingle([86, 86, 86], 0.12, 'square'),
    },
    // Each bat of a feast is a semitone higher than the last.
    effectOf: (type, { catches }) =>
      type === 'chaserCaught' ? blip(62 + catches, 0.12, 'square', 7) : undefined,
  },
  scoring: {
    entry: ({ over, history }) => ({ tiebreak: 0, notes: over ? [noteOf(history)] : [] }),
    board: 'score',
  },
});
