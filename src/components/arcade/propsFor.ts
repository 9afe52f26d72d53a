/** The arcade's props may name what any game has. Each game is given only what is its own. */
import { checkModes } from '../../store/config/config.js';
import { modeNames } from '../../store/session/modes.js';
import type { GameDefinition } from '../definition.js';
import type { SharedProps } from '../root/props.js';
import { allActions, allModes, type Lineup } from './lineup.js';

type Props = SharedProps<string, string>;

function keysFor(
  lineup: Lineup,
  game: GameDefinition | undefined,
  keys: Props['keys'],
): Props['keys'] {
  const others = allActions(lineup).filter((action) => keys?.[action] && !game?.input.keys[action]);
  return others.length > 0
    ? { ...keys, ...Object.fromEntries(others.map((action) => [action, undefined])) }
    : keys;
}

function modesFor(
  lineup: Lineup,
  game: GameDefinition,
  props: Props,
): Pick<Props, 'mode' | 'modes'> {
  try {
    const { mode, modes } = checkModes(allModes(lineup), props);
    const has = (name: string): boolean => modeNames(game).includes(name);
    return { mode: has(mode) ? mode : undefined, modes: modes.filter(has) };
  } catch {
    return {};
  }
}

/** A bad value is left as it is, to be refused. The picker, with no game, checks any game's modes. */
export const propsFor = <Given extends Props>(
  lineup: Lineup,
  game: GameDefinition | undefined,
  props: Given,
): Given => ({
  ...props,
  // The element's attribute, which only Arkapong alone heeds. It is not the controlled prop.
  options: undefined,
  ...(game && modesFor(lineup, game, props)),
  keys: keysFor(lineup, game, props.keys),
});
