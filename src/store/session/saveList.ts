/** Finds the saved games that the player may continue, and describes them. */
import { DAILY } from '../../game/core/rules.js';
import { peek } from '../../game/replay/envelope.js';
import { clockText, formatsOf } from '../config/formats.js';
import { createTranslator } from '../config/translate.js';
import type { SavedGame } from '../profile/format.js';
import { isInSlot, type ListedSave, type SaveSlots } from '../profile/saveSlots.js';
import { dateOf, localDayOf } from './daily.js';
import { openSlots, slotOf } from './planner.js';
import type { SaveList, SessionState } from './state.js';

export const NO_SAVES: SaveList = {
  save: null,
  olderSaves: [],
  unreadableSaves: [],
  savedModes: [],
};

/** `condemned` holds the replays that looked whole, and then would not play. */
export function listSaves(
  slots: SaveSlots,
  { game, config, run }: SessionState,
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

export type SaveFacts = Pick<
  SavedGame,
  'variant' | 'score' | 'scores' | 'level' | 'ticks' | 'at'
> & { readonly isPinned?: boolean };

/** Its level, score, length and date. A daily game's date is that of the game, not of the save. */
export function describeSave(
  { game, run, config, summary }: SessionState,
  { variant, score, scores, level, ticks, at, isPinned }: SaveFacts,
): string {
  const t = createTranslator(config.messages);
  const { date, figure } = formatsOf(config.messages.locale);
  const time = clockText(ticks);
  // Of a game for several, one seat's score would mislead.
  const lacksScores = !scores && (summary.scores?.length ?? 1) > 1;
  return [
    isPinned && t('fromReplay'),
    level && game.text.savedLevel?.(level, t),
    lacksScores ? time : t('savedAt', { score: scores?.map(figure).join('–') ?? score, time }),
    run.mode === DAILY ? date(variant) : at && date(dateOf(localDayOf(at))),
  ]
    .filter(Boolean)
    .join(' · ');
}
