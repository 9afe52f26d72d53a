/** Keeps the player's game and its saved copy in step. */
import type { StoreApi } from 'zustand/vanilla';
import type { GameState } from '../../game/core/rules.js';
import type { SavedGame } from '../profile/format.js';
import { profileFor } from '../profile/profile.js';
import type { ListedSave, SaveSlots } from '../profile/saveSlots.js';
import { newRunId } from './planner.js';
import type { Playback } from './playback.js';
import { textOf } from './replayText.js';
import { listSaves, NO_SAVES, type SaveFacts } from './saveList.js';
import { EFFORT_TICKS, isAtStake } from './stakes.js';
import { isUnderWay, ownState, type SessionState } from './state.js';

/** Why a game could not be saved. Each is also the name of its message. */
export type SaveProblem = 'saveFailed' | 'tooLongToRecord';

export interface Saver {
  /** Saves the player's game, if they have agreed to storage. */
  save(): SaveProblem | undefined;
  /** The same, but only for a game that they have played. */
  autosave(): SaveProblem | undefined;
  /** The player's game as it stands, if losing it calls for a question. */
  atStake(): SaveFacts | undefined;
  /** Deals with another tab's having saved or ended the player's game. */
  reconcile(): void;
  /** Makes the player's game a run of its own if another tab has gone on with it, so that ending it harms nothing there. */
  detach(): void;
  /** Removes the save of the player's game, which has ended. */
  finish(): void;
  /** Takes a save as that of the player's game. */
  adopt(save: ListedSave, state: GameState): void;
  /** Marks a save that looked whole, and then would not play. */
  condemn(save: SavedGame): void;
  /** Puts the list of saved games in the store. */
  refresh(): void;
  /** Undefined unless the player has agreed to storage. */
  slots(): SaveSlots | undefined;
}

/** The player's game as this tab last wrote or read it. */
interface Copy {
  readonly id: string;
  readonly key: string;
  readonly replay: string;
  readonly state: GameState;
}

/** `showTitle` drops the player's game. */
export function createSaver(
  { getState: get, setState: set }: StoreApi<SessionState>,
  playback: Playback,
  showTitle: () => void,
): Saver {
  let copy: Copy | undefined;
  /** The latest run that the player chose to save or continue. */
  let keptId: string | undefined;
  /** Another tab's save of the game that this run has just parted from. */
  let rival: { runId: string; save: SavedGame } | undefined;
  let listed = JSON.stringify(NO_SAVES);
  const condemned = new Set<string>();

  const slots = (): SaveSlots | undefined => profileFor(get().config.storageKey).saves();
  const ownCopy = (): Copy | undefined => (copy?.id === ownState(get()).run.id ? copy : undefined);

  function refresh(): void {
    const stored = slots();
    const list = stored ? listSaves(stored, ownState(get()), condemned) : NO_SAVES;
    if (JSON.stringify(list) === listed) return;
    listed = JSON.stringify(list);
    set(list);
  }

  function facts(): SaveFacts & Pick<SavedGame, 'hasInput'> {
    const { run, summary, driver } = ownState(get());
    const { score, scores, level } = summary;
    const ticks = playback.ownDriver().getState().tick;
    const hasInput = driver.countsForScore;
    return { variant: run.variant, hasInput, score, scores: scores?.slice(), level, ticks };
  }

  function atStake(): SaveFacts | undefined {
    const own = ownState(get());
    if (!isUnderWay(own) || !own.run.slot) return;
    return isAtStake(own.game, facts(), own.run.id === keptId) ? facts() : undefined;
  }

  /** What another tab has put in the copy's place, if anything. */
  function findConflict(): SavedGame | 'ended' | undefined {
    const own = ownCopy();
    const stored = own && slots();
    if (!own || !stored) return;
    const found = stored.read(own.key);
    if (stored.isFinished(own.id) || found === 'unreadable') return 'ended';
    return found !== 'absent' && found.replay !== own.replay ? found : undefined;
  }

  function detach(): void {
    const conflict = findConflict();
    if (!conflict) return;
    const { setAside } = get();
    const run = { ...ownState(get()).run, id: (keptId = newRunId()) };
    rival = conflict === 'ended' ? undefined : { runId: run.id, save: conflict };
    set({ tabNews: 'keptApart', ...(setAside ? { setAside: { ...setAside, run } } : { run }) });
  }

  function reconcile(): void {
    const { status } = ownState(get());
    const conflict = isUnderWay({ status }) && findConflict();
    if (!conflict) return;
    const { ticks } = facts();
    const isBehind = conflict === 'ended' || conflict.ticks >= ticks;
    if (status === 'paused' && isBehind && ticks - (copy as Copy).state.tick < EFFORT_TICKS) {
      copy = undefined;
      showTitle();
      return set({ tabNews: conflict === 'ended' ? 'endedElsewhere' : 'savedElsewhere' });
    }
    detach();
    if (status === 'paused') save();
  }

  /** Continue opens the latest save, which must not be the shorter of two versions of one game. */
  function timeOfSave(runId: string, ticks: number): number {
    const { at, ticks: rivalTicks = -1 } = rival?.runId === runId ? rival.save : {};
    return at && rivalTicks >= ticks ? at - 1 : Date.now();
  }

  function save(): SaveProblem | undefined {
    const wasUnderWay = isUnderWay(ownState(get()));
    reconcile();
    const own = ownState(get());
    // If it has just given way to another tab's save, that one holds it.
    if (!isUnderWay(own)) return wasUnderWay ? undefined : 'saveFailed';
    const { id, slot, seats, ticket } = own.run;
    const { recording } = playback.ownDriver();
    const [stored, before] = [slots(), ownCopy()];
    if (!stored || !slot || own.driver.isAssisted) return 'saveFailed';
    const found = before && stored.read(before.key);
    const isTrivial = !atStake() && own.summary.score <= 0;
    const isSaved = typeof found === 'object' && before?.state === recording?.state;
    if (isSaved && !!found.isTrivial === isTrivial) return;
    const replay = textOf(recording);
    if (!replay || !recording) return 'tooLongToRecord';

    const { state } = recording;
    // First, since the write is heard at once and must not look like another tab's.
    copy = { id, key: before?.key ?? `${slot}/${id}`, replay, state };
    const at = timeOfSave(id, state.tick);
    if (
      stored.write(copy.key, { ...facts(), id, replay, seats: [...seats], ticket, at, isTrivial })
    )
      return;
    copy = before;
    return 'saveFailed';
  }

  return {
    save() {
      keptId = ownState(get()).run.id;
      return save();
    },
    slots,
    refresh,
    reconcile,
    detach,
    autosave() {
      const own = ownState(get());
      const isWanted = isUnderWay(own) && own.driver.countsForScore && own.run.slot && slots();
      return isWanted ? save() : undefined;
    },
    atStake,
    finish() {
      const ended = findConflict() ? undefined : ownCopy();
      copy = undefined;
      if (ended) slots()?.finish(ended.key, ended.id);
    },
    adopt({ id, key, replay }, state) {
      copy = { id, key, replay, state };
      keptId = id;
    },
    condemn({ replay }) {
      condemned.add(replay);
      refresh();
    },
  };
}
