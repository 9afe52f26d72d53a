/** The games that an arcade offers: ours by their ids, and a site's own. */
import { useMemo } from 'react';
import { isDirection } from '../../devices/keys.js';
import { checkChoice, refuse } from '../../game/core/check.js';
import { CLASSIC } from '../../game/core/rules.js';
import { GAMES, type GameId } from '../../games.js';
import { resultOrError } from '../../store/errors.js';
import { modeNames } from '../../store/session/modes.js';
import type { GameDefinition } from '../definition.js';
import { loadGame } from '../games/load.js';
import { withPreset } from '../games/preset.js';
import type { Illustration } from '../render/illustration.js';
import { isGameDefinition } from '../root/Game.js';

const POSTERS = import.meta.glob<Illustration>('../games/*/poster.ts', {
  eager: true,
  import: 'poster',
});

/** What the picker knows of a game before its code has come. */
export interface ArcadeEntry {
  readonly id: string;
  readonly title: string;
  readonly poster?: Illustration;
  /** Those of its actions and modes that not every game has. */
  readonly actions: readonly string[];
  readonly modes: readonly string[];
  load(): Promise<GameDefinition>;
}

/** The first is the one that `start()` chooses. */
export type Lineup = readonly [ArcadeEntry, ...ArcadeEntry[]];

const OWN_IDS = GAMES.map(({ id }) => id);

function entryOf(game: unknown, index: number): ArcadeEntry {
  if (isGameDefinition(game) && !OWN_IDS.includes(game.id as GameId)) {
    const full = withPreset(game);
    const { id, text, input, poster } = full;
    const actions = Object.keys(input.keys).filter((action) => !isDirection(action));
    const title = text.messages[`${id}.title`] ?? id;
    return { id, title, poster, actions, modes: modeNames(full), load: async () => full };
  }
  if (typeof game !== 'string' && !isGameDefinition(game))
    refuse(`games[${index}]`, game, 'a game’s id, or what defineGame returns');
  const id = checkChoice(`games[${index}]`, isGameDefinition(game) ? game.id : game, OWN_IDS);
  const listed = GAMES[OWN_IDS.indexOf(id)] as (typeof GAMES)[number];
  return { ...listed, poster: POSTERS[`../games/${id}/poster.ts`], load: () => loadGame(id) };
}

/** Throws an error that names a bad value. */
function checkLineup(games: unknown): Lineup {
  if (!Array.isArray(games) || games.length === 0)
    refuse('games', games, 'a list of one game or more');
  const entries = games.map(entryOf);
  const twice = entries.find(
    ({ id }, index) => entries.findIndex((each) => each.id === id) < index,
  );
  if (twice) refuse('games', twice.id, 'a list with each game once');
  return entries as unknown as Lineup;
}

/** With a bad `games` prop, our own games stand behind the error. */
export function useLineup(games: unknown): { lineup: Lineup; problem?: Error } {
  const names = Array.isArray(games) ? games.map((game) => game?.id ?? game) : games;
  return useMemo(() => {
    const lineup = resultOrError(() => checkLineup(games ?? OWN_IDS));
    return lineup instanceof Error ? { lineup: checkLineup(OWN_IDS), problem: lineup } : { lineup };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- By id, since the list is often written inline.
  }, [String(names)]);
}

/** Ours too, so that one `modes` or `keys` serves any lineup. */
const entriesBeside = (lineup: Lineup): readonly Pick<ArcadeEntry, 'modes' | 'actions'>[] => [
  ...GAMES,
  ...lineup,
];

export const allModes = (lineup: Lineup): string[] => [
  ...new Set([CLASSIC, ...entriesBeside(lineup).flatMap(({ modes }) => modes)]),
];

export const allActions = (lineup: Lineup): string[] =>
  entriesBeside(lineup).flatMap(({ actions }) => actions);

/** A name that is not in the lineup goes to the first game, which says what is wrong. */
export const gameOrFirst = (lineup: Lineup, name: string | undefined): string =>
  (lineup.find(({ id }) => id === name) ?? lineup[0]).id;
