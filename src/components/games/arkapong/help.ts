import type { OptionName } from '../../../game/arkapong/options.js';
import type { GameHelp } from '../../definition.js';
import { ARKAPONG_HELP_MESSAGES } from './helpMessages.js';
import { createLegend } from './legend.js';
import type { ArkapongTypes } from './model.js';
import { hasToggles } from './toggles.js';

export const help: GameHelp<ArkapongTypes> = {
  legend: createLegend(),
  messages: ARKAPONG_HELP_MESSAGES,
  // It leaves out an option that is off, and that neither the player nor the mode can switch on.
  isInLegend: (name, _, state) =>
    state.summary.options[name as OptionName] !== false ||
    hasToggles(state) ||
    state.summary.fixedOptions.includes(name as OptionName),
};
