import { OPTION_NAMES, optionsWhere, type OptionName } from '../../../game/arkapong/options.js';
import type { ArkapongOptions } from '../../../game/arkapong/types.js';
import { createTranslator } from '../../../store/config/translate.js';
import { isHidden } from '../../../store/config/restrictions.js';
import { isInRoom } from '../../../store/session/room.js';
import type { Session } from '../../../store/session/session.js';
import type { EmbedState, SessionState } from '../../../store/session/state.js';
import type { ArkapongSummary, ArkapongTypes } from './model.js';
import { changeOptions } from './siteOptions.js';
import { OPTION_SYMBOLS } from './symbols.js';

export const allOn = ({ options, fixedOptions }: ArkapongSummary): boolean =>
  OPTION_NAMES.every((name) => options[name] || fixedOptions.includes(name));

/** Whether the site lets the player choose options. */
export const allowsToggles = ({ config }: EmbedState): boolean =>
  !config.locked.includes('options') && !isHidden(config, 'options');

/** Whether their panel and keys are there. In a room, the host chooses them in the lobby. */
export const hasToggles = (state: SessionState): boolean =>
  allowsToggles(state) && !isInRoom(state);

/** Not while a replay is watched, nor where the mode decides. */
export function canToggle(
  { viewer, summary }: SessionState<ArkapongTypes>,
  name: OptionName | 'all',
): boolean {
  const names = name === 'all' ? OPTION_NAMES : [name];
  return !viewer && names.some((each) => !summary.fixedOptions.includes(each));
}

export const optionsOn = (options: ArkapongOptions): OptionName[] =>
  OPTION_NAMES.filter((name) => options[name]);

/** Flips one option, or all of them, and says so: a narrow panel has no room for their names. */
export function toggle(session: Session<ArkapongTypes>, name: OptionName | 'all'): void {
  const state = session.store.getState();
  if (!canToggle(state, name)) return;
  const { config, summary } = state;
  const turnsOn = name === 'all' ? !allOn(summary) : !summary.options[name];
  changeOptions(session, name === 'all' ? optionsWhere(() => turnsOn) : { [name]: turnsOn });
  // A site that controls the options has yet to agree.
  if (session.store.getState().summary === summary) return;

  const t = createTranslator(config.messages);
  session.notify({
    text: t(turnsOn ? 'arkapong.on' : 'arkapong.off', { option: t(`arkapong.${name}`) }),
    color: turnsOn && name !== 'all' ? OPTION_SYMBOLS[name].color : 'text',
  });
}

export const DIGIT_KEYS = [...'012345678'].map((digit) => `Digit${digit}`);

/** Keys 1 to 8 flip their options, and 0 all of them, on the top row or the keypad. */
export function digitShortcut(
  code: string,
  session: Session<ArkapongTypes>,
): (() => void) | undefined {
  const digit = /^(?:Digit|Numpad)([0-8])$/.exec(code)?.[1];
  if (digit) return () => toggle(session, OPTION_NAMES[Number(digit) - 1] ?? 'all');
}
