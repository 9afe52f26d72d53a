/** Keeps the player's game and its saved copy in step. */
import type { StoreApi } from 'zustand/vanilla';
import { peek } from '../../game/replay/envelope.js';
import type { SavedGame } from '../profile/format.js';
import { profileFor } from '../profile/profile.js';
import type { SaveSlots } from '../profile/saveSlots.js';
import type { Playback } from './playback.js';
import { textOf } from './replayText.js';
import { isUnderWay, ownState, type SessionState } from './state.js';

/** Why a game could not be saved. Each is also the name of its message. */
export type SaveProblem = 'saveFailed' | 'saveUnreadable' | 'tooLongToRecord';

export interface Saver {
  /** Saves the player's game, if they have agreed to storage. */
  save(): SaveProblem | undefined;
  /** The same, but only for a game that they have played. */
  autosave(): SaveProblem | undefined;
  /** Removes the save of the player's game, which has ended. */
  finish(): void;
  /** Takes a save as that of the player's game. False if it has ended meanwhile. */
  adopt(id: string, state: object): boolean;
  /** Whether another tab has played the player's game to its end. */
  hasEndedElsewhere(): boolean;
  /** Marks a save that looked whole, and then would not play. */
  condemn(save: SavedGame): void;
  holdsSave(slot: string): boolean;
  discard(): void;
  /** Puts what is in the run's slot in the store. */
  refresh(): void;
}

export function createSaver(
  { getState: get, setState: set }: StoreApi<SessionState>,
  playback: Playback,
): Saver {
  /** What this tab last wrote or read. Unchanged, it must not undo what another tab has saved since. */
  let last: { id: string; state: object } | undefined;
  let condemned: string | undefined;

  const slots = (): SaveSlots | undefined => profileFor(get().config.storageKey).saves();

  function read(): SessionState['save'] {
    const { run, game } = ownState(get());
    const found = slots()?.read(run.slot) ?? 'absent';
    if (typeof found !== 'object') return found === 'absent' ? null : found;
    const isWhole = (peek(found.replay)?.rules ?? Infinity) <= game.rules.version;
    return isWhole && found.replay !== condemned ? found : 'unreadable';
  }

  function refresh(): void {
    const save = read();
    if (JSON.stringify(save) !== JSON.stringify(get().save)) set({ save });
  }

  function hasEndedElsewhere(): boolean {
    const own = ownState(get());
    return isUnderWay(own) && own.run.id === last?.id && !!slots()?.isFinished(own.run.id);
  }

  function save(isForced: boolean): SaveProblem | undefined {
    const { run, summary, driver } = ownState(get());
    const { recording } = playback.ownDriver();
    const target = slots();
    if (!target || !run.slot || driver.isAssisted || hasEndedElsewhere()) return 'saveFailed';
    const found = read();
    if (found === 'unreadable') return 'saveUnreadable';
    // A game that nobody has touched is not worth another's place.
    if (found && found.id !== run.id && !driver.countsForScore) return;
    const replay = textOf(recording);
    if (!replay || !recording) return 'tooLongToRecord';
    const ticks = recording.state.tick;
    if (!isForced && last?.id === run.id && last.state === recording.state) return;

    const { id, variant, ticket } = run;
    const [seats, hasInput] = [[...run.seats], driver.countsForScore];
    const saved = { id, replay, variant, seats, hasInput, score: summary.score, ticks, ticket };
    const before = last;
    last = { id, state: recording.state };
    if (target.write(run.slot, saved)) return;
    last = before;
    return 'saveFailed';
  }

  return {
    refresh,
    hasEndedElsewhere,
    save: () => save(true),
    autosave() {
      const own = ownState(get());
      const isWanted = isUnderWay(own) && own.driver.countsForScore && own.run.slot && slots();
      return isWanted ? save(false) : undefined;
    },
    finish() {
      const { run } = ownState(get());
      if (run.id !== last?.id) return;
      last = undefined;
      slots()?.finish(run.slot, run.id);
    },
    adopt(id, state) {
      last = { id, state };
      return !slots()?.isFinished(id);
    },
    condemn({ replay }) {
      condemned = replay;
      refresh();
    },
    holdsSave: (slot) => typeof slots()?.read(slot) === 'object',
    discard: () => slots()?.remove(ownState(get()).run.slot),
  };
}
