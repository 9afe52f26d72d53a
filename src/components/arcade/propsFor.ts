/** The arcade's props may name what any game has. Each game is given only what is its own. */
import { CLASSIC } from '../../game/core/rules.js';
import { gameInReplay } from '../../game/replay/envelope.js';
import { GAMES, type GameId } from '../../games.js';
import { checkModes } from '../../store/config/config.js';
import { modeNames } from '../../store/session/modes.js';
import type { GameDefinition } from '../games/definition.js';
import type { GameProps } from '../root/props.js';

type Props = GameProps<string, string>;

const OWN_ACTIONS: readonly string[] = GAMES.flatMap((game) => game.actions);

export const ALL_MODES: readonly string[] = [
  CLASSIC,
  ...new Set(GAMES.flatMap((game) => game.modes)),
];

/** A replay that is not whole goes to the first game, which says what is wrong with it. */
export function gameOfReplay(replay: unknown): GameId | undefined {
  if (typeof replay !== 'string' || !replay.trim()) return;
  const named = gameInReplay(replay);
  return (GAMES.find(({ id }) => id === named) ?? GAMES[0]).id;
}

/** Null for the picker, and for a name that the picker will refuse. */
export const gameNamed = (name: unknown): GameId | null =>
  GAMES.find(({ id }) => id === String(name).trim().toLowerCase())?.id ?? null;

function keysFor(game: GameDefinition | undefined, keys: Props['keys']): Props['keys'] {
  const others = OWN_ACTIONS.filter((action) => keys?.[action] && !game?.input.keys[action]);
  return others.length > 0
    ? { ...keys, ...Object.fromEntries(others.map((action) => [action, undefined])) }
    : keys;
}

function modesFor(game: GameDefinition, props: Props): Pick<Props, 'mode' | 'modes'> {
  try {
    const { mode, modes } = checkModes(ALL_MODES, props);
    const has = (name: string): boolean => modeNames(game).includes(name);
    return { mode: has(mode) ? mode : undefined, modes: modes.filter(has) };
  } catch {
    return {};
  }
}

/** A bad value is left as it is, to be refused. The picker, with no game, checks any game's modes. */
export const propsFor = <Given extends Props>(
  game: GameDefinition | undefined,
  props: Given,
): Given => ({
  ...props,
  // The element's attribute, which only Arkapong alone heeds. It is not the controlled prop.
  options: undefined,
  ...(game && modesFor(game, props)),
  keys: keysFor(game, props.keys),
});
