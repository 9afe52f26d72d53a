/** Finds the saved games that the player may continue. */
import { isRulesError } from '../../game/core/rulesError.js';
import { peek } from '../../game/replay/envelope.js';
import { ReplayError } from '../../game/replay/replay.js';
import type { GameShellState } from '../../store/session/state.js';
import type { SavedGame } from './format.js';
import { isInSlot, type ListedSave, type SaveSlots } from './saveSlots.js';
import { openSlots, slotOf } from './slots.js';

/** The saved games that the mode and setup on show can continue. */
export interface SaveList {
  /** The one that Continue opens: the latest, with tries at a replay's game last. */
  readonly save: ListedSave | null;
  readonly olderSaves: readonly ListedSave[];
  /** The keys of those that cannot be read. Only the player removes them. */
  readonly unreadableSaves: readonly string[];
  /** The site's other modes that have a saved game. */
  readonly savedModes: readonly string[];
}

export const NO_SAVES: SaveList = {
  save: null,
  olderSaves: [],
  unreadableSaves: [],
  savedModes: [],
};

/** `condemned` holds the replays that looked whole, and then would not play. */
export function listSaves(
  slots: SaveSlots,
  { game, config, run }: GameShellState,
  condemned: ReadonlySet<string>,
): SaveList {
  const [keys, open] = [slots.keys(), openSlots(game, config, run)];
  const pinnedSlot = slotOf(game, config, { ...run, isPinned: true });
  const isWhole = ({ replay }: SavedGame): boolean =>
    (peek(replay)?.rules ?? Infinity) <= game.rules.version && !condemned.has(replay);
  const saves: ListedSave[] = [];
  const unreadableSaves: string[] = [];
  for (const key of keys.filter((key) => open.some((slot) => isInSlot(key, slot)))) {
    const found = slots.read(key);
    if (typeof found === 'object' && isWhole(found))
      saves.push({ ...found, key, isPinned: isInSlot(key, pinnedSlot) });
    else unreadableSaves.push(key);
  }
  saves.sort((a, b) => Number(a.isPinned) - Number(b.isPinned) || (b.at ?? 0) - (a.at ?? 0));
  const [save = null, ...olderSaves] = saves;
  const savedModes = config.modes.filter(
    (mode) => mode !== run.mode && keys.some((key) => isInSlot(key, `${game.id}/${mode}`)),
  );
  return { save, olderSaves, unreadableSaves, savedModes };
}

/** Whether an error shows that a save cannot be played: it is damaged, or the game's rules throw on it. */
export const isUnplayable = (error: unknown): boolean =>
  error instanceof ReplayError || isRulesError(error);
