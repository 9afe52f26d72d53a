import type { GameHelp } from '../../definition.js';
import { BATS } from './characters.js';
import { MAZE_CHASE_HELP_MESSAGES } from './helpMessages.js';
import { createLegend } from './legend.js';
import type { MazeChaseTypes } from './model.js';

export const help: GameHelp<MazeChaseTypes> = {
  legend: createLegend(),
  messages: MAZE_CHASE_HELP_MESSAGES,
  // A site's own maze may have fewer bats, or no star.
  isInLegend(name, { chasers, layout }) {
    if (name in BATS) return chasers.some(({ role }) => role === name);
    return !['pellet', 'frightened'].includes(name) || layout.cells.includes('o');
  },
};
