import { OPTION_NAMES, optionsWhere, type OptionName } from '../../../game/arkapong/options.js';
import type { ArkapongOptions } from '../../../game/arkapong/types.js';
import { isHidden } from '../../../store/config/restrictions.js';
import { createTranslator } from '../../../store/config/translate.js';
import type { GameShell } from '../../../store/session/gameShell.js';
import { isInMatch, isWatching, type GameShellState } from '../../../store/session/state.js';
import type { ShellState } from '../../../store/shell/state.js';
import { changeOptions } from './hostOptions.js';
import type { ArkapongSummary, ArkapongTypes } from './model.js';
import { OPTION_SYMBOLS } from './symbols.js';

export const allOn = ({ options, fixedOptions }: ArkapongSummary): boolean =>
  OPTION_NAMES.every((name) => options[name] || fixedOptions.includes(name));

/** Whether the site lets the player choose options. */
export const allowsToggles = ({ config }: ShellState): boolean =>
  !config.locked.includes('options') && !isHidden(config, 'options');

/** Whether their panel and keys are there. In a room, the host chooses them in the lobby. */
export const hasToggles = (state: GameShellState): boolean =>
  allowsToggles(state) && !isInMatch(state);

/** Not while a replay is watched, nor where the mode decides. */
export function canToggle(state: GameShellState<ArkapongTypes>, name: OptionName | 'all'): boolean {
  const names = name === 'all' ? OPTION_NAMES : [name];
  return !isWatching(state) && names.some((each) => !state.summary.fixedOptions.includes(each));
}

export const optionsOn = (options: ArkapongOptions): OptionName[] =>
  OPTION_NAMES.filter((name) => options[name]);

/** Flips one option, or all of them, and says so: a narrow panel has no room for their names. */
export function toggle(shell: GameShell<ArkapongTypes>, name: OptionName | 'all'): void {
  const state = shell.store.getState();
  if (!canToggle(state, name)) return;
  const { config, summary } = state;
  const turnsOn = name === 'all' ? !allOn(summary) : !summary.options[name];
  changeOptions(shell, name === 'all' ? optionsWhere(() => turnsOn) : { [name]: turnsOn });
  // A site that controls the options has yet to agree.
  if (shell.store.getState().summary === summary) return;

  const t = createTranslator(config.messages);
  shell.notify({
    text: t(turnsOn ? 'arkapong.on' : 'arkapong.off', { option: t(`arkapong.${name}`) }),
    color: turnsOn && name !== 'all' ? OPTION_SYMBOLS[name].color : 'text',
  });
}

export const DIGIT_KEYS = [...'012345678'].map((digit) => `Digit${digit}`);

/** Keys 1 to 8 flip their options, and 0 all of them, on the top row or the keypad. */
export function digitShortcut(
  code: string,
  shell: GameShell<ArkapongTypes>,
): (() => void) | undefined {
  const digit = /^(?:Digit|Numpad)([0-8])$/.exec(code)?.[1];
  if (digit) return () => toggle(shell, OPTION_NAMES[Number(digit) - 1] ?? 'all');
}
