import { withoutActions } from '../../../devices/keys.js';
import { withLimits } from '../../../game/core/limits.js';
import { CLASSIC } from '../../../game/core/rules.js';
import { DEFAULT_LAST_LEVEL } from '../../../game/maze-chase/create.js';
import { engine } from '../../../game/maze-chase/index.js';
import { isVictory } from '../../../game/maze-chase/phases.js';
import type { MazeChaseSetup } from '../../../game/maze-chase/types.js';
import type { World } from '../../../game/maze-chase/world.js';
import { keepAsJson } from '../../../store/config/config.js';
import { defineGame } from '../../define/defineGame.js';
import { createCanvasRenderer } from '../../render/canvasRenderer.js';
import { Banner } from './Banner.js';
import { createControls, mazeKeys, OTHER_PLAYERS_KEYS } from './controls.js';
import { Info } from './Info.js';
import { MAZE_CHASE_MESSAGES } from './messages.js';
import type { MazeChaseTypes } from './model.js';
import { createPainter } from './painter.js';
import { clearedAward, nameOfMaze } from './progress.js';
import { MAZE_CHASE_SOUNDS, MAZE_CHASE_TUNE } from './sounds.js';

type PlayersProps = Partial<Record<'defaultPlayers' | 'players', number>>;

/** A custom maze has its own score table, and so does each range of levels other than the default. */
function variant(world: World): string {
  const { level, lastLevel } = world;
  const levels = (level !== 1 || lastLevel !== DEFAULT_LAST_LEVEL) && `${level}-${lastLevel}`;
  return [nameOfMaze(world), levels].filter(Boolean).join('/');
}

export const classic = /* @__PURE__ */ defineGame<MazeChaseTypes>({
  id: 'maze-chase',
  rules: /* @__PURE__ */ withLimits(engine),
  input: {
    keys: /* @__PURE__ */ mazeKeys(),
    keysOfMode: (keys) => withoutActions(keys, Object.keys(OTHER_PLAYERS_KEYS)),
    createControls,
  },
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
    isGoodPicture: ({ phase }) => phase === 'play',
    createRenderer: (canvas) =>
      createCanvasRenderer<World>(canvas, (world) => world.layout, createPainter),
    loadTextPainter: () => import('./drawText.js'),
    loadHelp: async () => (await import('./help.js')).help,
    components: { Info, Overlay: Banner },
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
    variant,
    board: 'score',
    awards: ({ type }, _, world) =>
      type === 'levelClear' ? [clearedAward(nameOfMaze(world), world.level)] : [],
    continuation: (world) => (isVictory(world) ? { type: 'playOn' } : null),
  },
  api: {
    readSetup: ({ maze, level, lastLevel }: MazeChaseSetup) => ({ maze, level, lastLevel }),
    // The element's attribute is `players`.
    readModeSetups: ({ defaultPlayers, players = defaultPlayers }: PlayersProps, setup) => ({
      practice: { ...setup, mode: CLASSIC },
      hunt: { players: keepAsJson(players) },
    }),
  },
});
