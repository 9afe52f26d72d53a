/** A site's say over the options: its calls, its controlled `options`, and its lock. */
import type { Cleanup } from '../../../devices/listen.js';
import { checkAllOptions, OPTION_NAMES } from '../../../game/arkapong/options.js';
import type { ArkapongOptions, ArkapongSetup } from '../../../game/arkapong/types.js';
import type { Config } from '../../../store/config/config.js';
import { isShallowEqual } from '../../../store/isShallowEqual.js';
import type { Session } from '../../../store/session/session.js';
import { ownState } from '../../../store/session/state.js';
import type { ArkapongTypes } from './model.js';

type ArkapongSession = Session<ArkapongTypes>;

export const isControlled = ({ controlled }: Config): boolean => controlled.includes('options');

const isLocked = ({ locked }: Config): boolean => locked.includes('options');

/** Survival and the campaign choose their own. */
const takesOptions = ({ store }: ArkapongSession): boolean =>
  ownState(store.getState()).summary.fixedOptions.length < OPTION_NAMES.length;

/** What has just been asked of a site. A second call builds on it, since the prop has yet to change. */
const requests = new WeakMap<object, ArkapongOptions>();

/** Changes options or, where the site controls them, asks it to. Throws if the mode has none. */
export function changeOptions(session: ArkapongSession, changes: Partial<ArkapongOptions>): void {
  const { config } = session.store.getState();
  if (!isControlled(config) || !takesOptions(session))
    return session.dispatch({ type: 'setOptions', options: changes });
  const before =
    requests.get(session) ?? checkAllOptions((config.setups.classic as ArkapongSetup).options);
  const options = { ...before, ...changes };
  if (isShallowEqual(options, before)) return;
  requests.set(session, options);
  queueMicrotask(() => requests.delete(session));
  session.site.tell(['onOptionsChange', { options: { ...options } }]);
}

/** Puts a whole set of options in force, in a mode that takes any. */
export function imposeOptions(session: ArkapongSession, options: ArkapongSetup['options']): void {
  if (takesOptions(session))
    session.dispatch({ type: 'setOptions', options: checkAllOptions(options) });
}

/** Controlled options hold in every game, a continued one too. A new lock undoes the player's switches. */
export const followOptionProps = (session: ArkapongSession): Cleanup =>
  session.store.subscribe((now, before) => {
    const { config, run } = ownState(now);
    if (config === before.config && run === ownState(before).run) return;
    if (isControlled(config) || (isLocked(config) && !isLocked(before.config)))
      imposeOptions(session, (config.setups[run.mode] as ArkapongSetup | undefined)?.options);
  });
