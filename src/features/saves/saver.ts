/** Keeps the player's game and its saved copy in step, across tabs too. */
import { createStore } from 'zustand/vanilla';
import type { GameState } from '../../game/core/rules.js';
import { memoizeWeakly } from '../../store/memoize.js';
import { textOf } from '../../store/recordings/text.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { newRunId } from '../../store/session/runConfig.js';
import { EFFORT_TICKS, factsOf, runAtStake } from '../../store/session/stakes.js';
import { isUnderWay, localState, type SessionState } from '../../store/session/state.js';
import { profileFor } from '../scores/index.js';
import type { SavedGame } from './format.js';
import { listSaves, NO_SAVES, type SaveList } from './saveList.js';
import { createSaveSlots, type ListedSave, type SaveSlots } from './saveSlots.js';
import { slotOf } from './slots.js';

/** Why a game could not be saved. Each is also the name of its message. */
export type SaveProblem = 'saveFailed' | 'tooLongToRecord';

export interface SavesState extends SaveList {
  /** The name of a message on what another tab did to the player's game. It stays until the next run. */
  readonly tabNews: string | null;
  /** Why Save and quit failed. It stays until play goes on. */
  readonly problem: SaveProblem | undefined;
}

/** The player's game as this tab last wrote or read it. */
interface Copy {
  readonly id: string;
  readonly key: string;
  readonly replay: string;
  readonly state: GameState;
}

export class Saver {
  readonly store = createStore<SavesState>(() => ({
    ...NO_SAVES,
    tabNews: null,
    problem: undefined,
  }));
  /** The replays that looked whole, and then would not play. */
  readonly #condemned = new Set<string>();
  /** The slot of the player's run, by the props as it began. */
  #slot: string;
  #copy: Copy | undefined;
  /** Another tab's save of the game that this run has just parted from. */
  #rival: { runId: string; save: SavedGame } | undefined;
  #listed = JSON.stringify(NO_SAVES);

  constructor(private readonly shell: GameShell) {
    const { game, run } = shell.local.state;
    this.#slot = slotOf(game, shell.store.getState().config, run);
    shell.store.subscribe(({ local, config }, { local: last }) => {
      if (local.driver !== last.driver) {
        this.#slot = slotOf(local.game, config, local.run);
        this.store.setState({ tabNews: null });
      }
      if (local.status !== last.status) this.store.setState({ problem: undefined });
      if (local.run !== last.run) this.refresh();
    });
  }

  /** Undefined unless the player has agreed to storage. A game for a `board` is never saved. */
  slots(): SaveSlots | undefined {
    const { storageKey, board } = this.shell.store.getState().config;
    const profile = profileFor(storageKey);
    return storageKey !== null && !board && profile.hasConsent()
      ? createSaveSlots(storageKey, profile.refresh)
      : undefined;
  }

  /** Lists the saved games afresh. */
  refresh(): void {
    const slots = this.slots();
    const state = localState(this.shell.store.getState());
    const list = slots ? listSaves(slots, state, this.#condemned) : NO_SAVES;
    const text = JSON.stringify(list);
    if (text === this.#listed) return;
    this.#listed = text;
    this.store.setState(list);
  }

  /** Saves the player's game because they want it kept. */
  keep(): SaveProblem | undefined {
    this.#own.log.isKept = true;
    return this.#save();
  }

  /** Saves the player's game, if they have played it and have agreed to storage. */
  autosave(): SaveProblem | undefined {
    const isWanted = isUnderWay(this.#own) && this.#own.driver.countsForScore && this.slots();
    return isWanted ? this.#save() : undefined;
  }

  /** Deals with another tab's having saved or ended the player's game. */
  reconcile(): void {
    const { status, driver } = this.#own;
    const conflict = isUnderWay({ status }) && this.#findConflict();
    if (!conflict) return;
    const { tick } = driver.getState();
    const isBehind = conflict === 'ended' || conflict.ticks >= tick;
    const unsavedTicks = tick - (this.#copy as Copy).state.tick;
    if (status === 'paused' && isBehind && unsavedTicks < EFFORT_TICKS) {
      this.#copy = undefined;
      this.shell.runs.showTitle();
      return this.store.setState({
        tabNews: conflict === 'ended' ? 'endedElsewhere' : 'savedElsewhere',
      });
    }
    this.detach();
    if (status === 'paused') this.#save();
  }

  /** Gives the player's run a new id if another tab has gone on with it, so that ending it harms nothing there. */
  detach(): void {
    const conflict = this.#findConflict();
    if (!conflict) return;
    const runId = newRunId();
    this.#own.log.isKept = true;
    this.#rival = conflict === 'ended' ? undefined : { runId, save: conflict };
    this.shell.local.renameRun(runId);
    this.store.setState({ tabNews: 'keptApart' });
  }

  /** Removes the save of the player's game, which has ended. */
  finish(): void {
    const ended = this.#findConflict() ? undefined : this.#ownCopy();
    this.#copy = undefined;
    if (ended) this.slots()?.finish(ended.key, ended.id);
  }

  /** Takes a save as that of the player's next game. */
  adopt({ id, key, replay }: ListedSave, state: GameState): void {
    this.#copy = { id, key, replay, state };
  }

  /** Marks a save that looked whole, and then would not play. */
  condemn({ replay }: SavedGame): void {
    this.#condemned.add(replay);
    this.refresh();
  }

  get #own(): SessionState {
    return this.shell.local.state;
  }

  #ownCopy(): Copy | undefined {
    return this.#copy?.id === this.#own.run.id ? this.#copy : undefined;
  }

  /** What another tab has put in the copy's place, if anything. */
  #findConflict(): SavedGame | 'ended' | undefined {
    const copy = this.#ownCopy();
    const slots = copy && this.slots();
    if (!copy || !slots) return;
    const found = slots.read(copy.key);
    if (slots.isFinished(copy.id) || found === 'unreadable') return 'ended';
    return found !== 'absent' && found.replay !== copy.replay ? found : undefined;
  }

  /** Dates a save just before the other tab's if that one got as far, so that Continue opens that one. */
  #timeOfSave(runId: string, ticks: number): number {
    const { at, ticks: rivalTicks = -1 } = this.#rival?.runId === runId ? this.#rival.save : {};
    return at && rivalTicks >= ticks ? at - 1 : Date.now();
  }

  #save(): SaveProblem | undefined {
    const wasUnderWay = isUnderWay(this.#own);
    this.reconcile();
    const own = this.#own;
    // If it has just given way to another tab's save, that one holds it.
    if (!isUnderWay(own)) return wasUnderWay ? undefined : 'saveFailed';
    const { id, seats, ticket } = own.run;
    const { recording, isAssisted } = own.driver;
    const [slots, before] = [this.slots(), this.#ownCopy()];
    if (!slots || isAssisted) return 'saveFailed';

    const found = before && slots.read(before.key);
    const isTrivial = !runAtStake(own) && own.summary.score <= 0;
    const isSaved = typeof found === 'object' && before?.state === recording?.state;
    if (isSaved && !!found.isTrivial === isTrivial) return;
    const replay = textOf(recording);
    if (!replay || !recording) return 'tooLongToRecord';

    const { state } = recording;
    const key = before?.key ?? `${this.#slot}/${id}`;
    // Before the write, whose listeners run at once and would take it for another tab's.
    this.#copy = { id, key, replay, state };
    const at = this.#timeOfSave(id, state.tick);
    if (slots.write(key, { ...factsOf(own), id, replay, seats: [...seats], ticket, at, isTrivial }))
      return;
    this.#copy = before;
    return 'saveFailed';
  }
}

export const saverOf = /* @__PURE__ */ memoizeWeakly((shell: GameShell) => new Saver(shell));
