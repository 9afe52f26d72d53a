import { hashOf } from '../../game/core/random.js';
import { rules } from '../../game/maze-chase/index.js';
import { isVictory } from '../../game/maze-chase/phases.js';
import type { MazeChaseInput, MazeChaseSetup } from '../../game/maze-chase/types.js';
import type { World } from '../../game/maze-chase/world.js';
import { flatRenderer } from '../arena/flatRenderer.js';
import type { GameDefinition } from '../definition.js';
import { PlainLayout } from '../PlainLayout.js';
import { createControls, MAZE_CHASE_KEYS } from './controls.js';
import { Banner, Info } from './Info.js';
import { createLegend } from './legend.js';
import { MAZE_CHASE_MESSAGES } from './messages.js';
import { createPainter } from './painter.js';
import { print } from './print.js';
import { MAZE_CHASE_SOUNDS, MAZE_CHASE_TUNE } from './sounds.js';

const size = (world: World): World['layout'] => world.layout;

export const MAZE_CHASE: GameDefinition<World, MazeChaseInput, MazeChaseSetup> = {
  id: 'maze-chase',
  rules,
  keys: MAZE_CHASE_KEYS,
  messages: MAZE_CHASE_MESSAGES,
  readSetup: ({ maze, level, lastLevel }: MazeChaseSetup) => ({ maze, level, lastLevel }),
  createControls,
  Layout: PlainLayout,
  size,
  createRenderer: (canvas) => flatRenderer(canvas, size, createPainter),
  print,
  Info,
  Overlay: Banner,
  legend: createLegend(),
  tune: MAZE_CHASE_TUNE,
  sounds: MAZE_CHASE_SOUNDS,
  summarize: ({ score, lives, level, phase, bonusesEaten }) => ({
    score,
    lives,
    level,
    phase,
    bonusesEaten,
  }),
  announce: ({ level, lives }, text) => text('maze-chase.news', { level, lives }),
  verdict: (world, text) => text(isVictory(world) ? 'maze-chase.victory' : 'gameOver'),
  verdictHue: (world) => (isVictory(world) ? 'yellow' : 'text'),
  outcome: ({ won }) => ({ won }),
  playOn: { isOffered: isVictory, next: rules.playOn },
  scoreDetails: () => ({ tiebreak: 0, notes: [] }),
  // From the tiles and not the text, so that a maze saved another way keeps its table.
  variantOf: ({ hasOwnMaze, tiles }) => (hasOwnMaze ? hashOf(tiles.join('\n')).toString(36) : ''),
};
