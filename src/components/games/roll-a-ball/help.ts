import type { GameHelp } from '../../definition.js';
import { ROLL_A_BALL_HELP_MESSAGES } from './helpMessages.js';
import { createLegend } from './legend.js';
import type { RollABallTypes } from './model.js';

export const help: GameHelp<RollABallTypes> = {
  legend: createLegend(),
  messages: ROLL_A_BALL_HELP_MESSAGES,
  isInLegend: (name, { players }, { config }) =>
    name !== 'rival' || players.length > 1 || !config.locked.includes('players'),
};
