/** How a site sets the options: by `setOptions`, a controlled `options` prop, or a lock. */
import type { Cleanup } from '../../../devices/listen.js';
import { checkAllOptions, OPTION_NAMES } from '../../../game/arkapong/options.js';
import type { ArkapongOptions, ArkapongSetup } from '../../../game/arkapong/types.js';
import type { Config } from '../../../store/config/config.js';
import { isShallowEqual } from '../../../store/isShallowEqual.js';
import type { GameShell } from '../../../store/session/gameShell.js';
import { playedState } from '../../../store/session/state.js';
import type { ArkapongTypes } from './model.js';

type ArkapongShell = GameShell<ArkapongTypes>;

export const isControlled = ({ controlled }: Config): boolean => controlled.includes('options');

const isLocked = ({ locked }: Config): boolean => locked.includes('options');

/** Survival and the campaign choose their own. */
const takesOptions = ({ store }: ArkapongShell): boolean =>
  playedState(store.getState()).summary.fixedOptions.length < OPTION_NAMES.length;

/** The options last requested from the site. A second call builds on them, since the prop has not changed yet. */
const requests = new WeakMap<object, ArkapongOptions>();

/** Changes options or, where the site controls them, asks it to. Throws if the mode has none. */
export function changeOptions(shell: ArkapongShell, changes: Partial<ArkapongOptions>): void {
  const { config } = shell.store.getState();
  if (!isControlled(config) || !takesOptions(shell))
    return shell.dispatch({ type: 'setOptions', options: changes });
  const before =
    requests.get(shell) ?? checkAllOptions((config.setups.classic as ArkapongSetup).options);
  const options = { ...before, ...changes };
  if (isShallowEqual(options, before)) return;
  requests.set(shell, options);
  queueMicrotask(() => requests.delete(shell));
  shell.host.emit(['onOptionsChange', { options: { ...options } }]);
}

/** Puts a whole set of options in force, in a mode that takes any. */
export function imposeOptions(shell: ArkapongShell, options: ArkapongSetup['options']): void {
  if (takesOptions(shell))
    shell.dispatch({ type: 'setOptions', options: checkAllOptions(options) });
}

/** Controlled options hold in every game, a continued one too. A new lock undoes the player's switches. */
export const followOptionProps = (shell: ArkapongShell): Cleanup =>
  shell.store.subscribe((now, before) => {
    const { config, run } = playedState(now);
    if (config === before.config && run === playedState(before).run) return;
    if (isControlled(config) || (isLocked(config) && !isLocked(before.config)))
      imposeOptions(shell, (config.setups[run.mode] as ArkapongSetup | undefined)?.options);
  });
