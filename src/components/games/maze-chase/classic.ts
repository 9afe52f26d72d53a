import { DIRECTION_KEYS } from '../../../devices/keys.js';
import { CLASSIC } from '../../../game/core/rules.js';
import { DEFAULT_LAST_LEVEL } from '../../../game/maze-chase/create.js';
import { engine } from '../../../game/maze-chase/index.js';
import { isVictory } from '../../../game/maze-chase/phases.js';
import type { MazeChaseSetup } from '../../../game/maze-chase/types.js';
import type { World } from '../../../game/maze-chase/world.js';
import type { GameDefinition } from '../../definition.js';
import { createCanvasRenderer } from '../../render/canvasRenderer.js';
import { DefaultLayout } from '../../screens/DefaultLayout.js';
import { Banner } from './Banner.js';
import { createControls } from './controls.js';
import { Info } from './Info.js';
import { MAZE_CHASE_MESSAGES } from './messages.js';
import type { MazeChaseTypes } from './model.js';
import { createPainter } from './painter.js';
import { clearedAward, nameOfMaze } from './progress.js';
import { MAZE_CHASE_SOUNDS, MAZE_CHASE_TUNE } from './sounds.js';

/** A custom maze has its own score table, and so does each range of levels other than the default. */
function variant(world: World): string {
  const { level, lastLevel } = world;
  const levels = (level !== 1 || lastLevel !== DEFAULT_LAST_LEVEL) && `${level}-${lastLevel}`;
  return [nameOfMaze(world), levels].filter(Boolean).join('/');
}

export const classic: GameDefinition<MazeChaseTypes> = {
  id: 'maze-chase',
  rules: engine,
  input: { keys: DIRECTION_KEYS, createControls },
  view: {
    summarize: (world) => ({
      score: world.score,
      lives: world.lives,
      columns: world.layout.columns,
      rows: world.layout.rows,
      level: world.level,
      lastLevel: world.lastLevel,
      phase: world.phase,
      bonusesEaten: world.bonusesEaten,
      isVictory: isVictory(world),
    }),
    createRenderer: (canvas) =>
      createCanvasRenderer<World>(canvas, (world) => world.layout, createPainter),
    loadTextPainter: () => import('./drawText.js'),
    loadHelp: async () => (await import('./help.js')).help,
    components: { Layout: DefaultLayout, Info, Overlay: Banner },
  },
  text: {
    messages: MAZE_CHASE_MESSAGES,
    goal: ({ lastLevel }, t) =>
      `${t('maze-chase.goal')} ${t('maze-chase.toWin', { level: lastLevel })}`,
    savedLevel: (level, t) => `${t('maze-chase.level')} ${level}`,
    announce: ({ level, lives }, t) => t('maze-chase.news', { level, lives }),
    verdict: (summary, t) =>
      summary.isVictory
        ? { text: t('maze-chase.victory'), color: 'accent', isWin: true }
        : { text: t('gameOver') },
    figures: ({ level }, countOf) => ({
      'maze-chase.level': level,
      'maze-chase.catches': countOf('chaserCaught'),
    }),
  },
  sound: { tune: MAZE_CHASE_TUNE, effects: MAZE_CHASE_SOUNDS },
  scoring: {
    entry: () => ({ tiebreak: 0, notes: [] }),
    variant,
    board: 'score',
    awards: ({ type }, _, world) =>
      type === 'levelClear' ? [clearedAward(nameOfMaze(world), world.level)] : [],
    continuation: (world) => (isVictory(world) ? { type: 'playOn' } : null),
  },
  api: {
    readSetup: ({ maze, level, lastLevel }: MazeChaseSetup) => ({ maze, level, lastLevel }),
    readModeSetups: (_, setup) => ({ practice: { ...setup, mode: CLASSIC } }),
  },
};
