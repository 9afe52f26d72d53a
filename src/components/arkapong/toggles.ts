import {
  OPTION_NAMES,
  optionsWhere,
  setOptions,
  type OptionName,
} from '../../game/arkapong/options.js';
import type { ArkapongOptions } from '../../game/arkapong/types.js';
import type { World } from '../../game/arkapong/world.js';
import { translatorFor } from '../../store/messages.js';
import type { Play } from '../../store/play.js';
import type { Session } from '../../store/session.js';
import { OPTION_SYMBOLS } from './symbols.js';

export const worldOf = (play: Play): World => play.frame.state as World;

export const allOn = (options: ArkapongOptions): boolean => Object.values(options).every(Boolean);

export const optionsOn = (options: ArkapongOptions): OptionName[] =>
  OPTION_NAMES.filter((name) => options[name]);

export const changeOptions = (session: Session, changes: Partial<ArkapongOptions>): void =>
  session.edit((world: World) => setOptions(world, changes));

/** Flips one option, or all of them, and says so: a narrow panel has no room for their names. */
export function toggle(session: Session, name: OptionName | 'all'): void {
  const play = session.store.getState();
  const { options } = worldOf(play);
  const turnsOn = name === 'all' ? !allOn(options) : !options[name];
  changeOptions(session, name === 'all' ? optionsWhere(() => turnsOn) : { [name]: turnsOn });

  const text = translatorFor(play.config.messages);
  session.notify(
    text(turnsOn ? 'arkapong.on' : 'arkapong.off', { option: text(`arkapong.${name}`) }),
    turnsOn && name !== 'all' ? OPTION_SYMBOLS[name].hue : 'text',
  );
}

/** Keys 1 to 8 flip their options, and 0 all of them, on the top row or the keypad. */
export function digitShortcut(code: string, session: Session): (() => void) | undefined {
  const digit = /^(?:Digit|Numpad)([0-8])$/.exec(code)?.[1];
  if (digit) return () => toggle(session, OPTION_NAMES[Number(digit) - 1] ?? 'all');
}
