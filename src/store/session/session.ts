import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Config } from '../config/config.js';
import { createTranslator } from '../config/translate.js';
import { profileFor } from '../profile/profile.js';
import { createConsent } from './consent.js';
import { createEmbed, initialEmbedState, type Embed } from './embed.js';
import type { GameModel, GameTypes, Run } from './model.js';
import { createModes } from './modes.js';
import { createOpener } from './opener.js';
import { createPlayback, playbackState, type Playback } from './playback.js';
import { seatsName } from './planner.js';
import { createPlayerActions, type PlayerActions } from './playerActions.js';
import {
  hasPlayerLeft,
  hasViewTurned,
  shouldOfferToGoOn,
  shouldStartForPlayer,
} from './presence.js';
import { createReplays, type Replays } from './replays.js';
import { isInRoom } from './room.js';
import { createRuns, initialRun, type Runs } from './runs.js';
import { NO_SAVES } from './saveList.js';
import { createSaver } from './saver.js';
import { ownState, type SessionState } from './state.js';

/** One mounted game: its store, and everything that changes it. */
export interface Session<T extends GameTypes = GameTypes, Game extends GameModel<T> = GameModel<T>>
  extends Embed, Playback<T>, Runs<T>, Replays {
  /** The definition of the mode on show. */
  readonly game: Game;
  readonly store: Pick<StoreApi<SessionState<T>>, keyof Embed['store']>;
  readonly player: PlayerActions;
  /** Takes the player's choice of seats for the mode on show, and stores it. */
  chooseSeats(seats: Run['seats']): void;
  /** Starts a game unless one is under way; resumes a paused one. */
  start(): void;
  /** Saves the player's game, if they have played it and have agreed to storage. */
  autosave(): void;
  setReferee(referee: SessionState['referee']): void;
  setRoom(room: SessionState['room']): void;
  /** Undefined if the game has no such mode. */
  fetchMode(mode: string): Promise<GameModel | undefined>;
  /** Shows the title screen, and neither enters nor saves the game on show. */
  showTitle(notice?: string): void;
}

/** `error` is what is wrong with the first props; `config` then holds the defaults. */
export function createSession<Game extends GameModel>(
  classic: Game,
  config: Config,
  error: Error | null = null,
): Session<GameTypes, Game> {
  const { run, driver, phase } = initialRun(classic, config);
  const store = createStore<SessionState>(() => ({
    ...initialEmbedState(classic.id, config, error),
    ...playbackState(classic, driver, phase),
    run,
    opening: null,
    viewer: null,
    setAside: null,
    ...NO_SAVES,
    tabNews: null,
    referee: null,
    room: null,
  }));
  const get = store.getState;
  const embed = createEmbed(classic.id, store);
  const playback = createPlayback(store, embed, driver);
  const saver = createSaver(store, playback, () => runs.showTitle());
  const modes = createModes(classic, ({ text }) => embed.addMessages(text.messages));
  const parts = { get, embed, playback, saver, modes, opener: createOpener(store, pausePlayer) };
  const runs = createRuns(parts);
  const replays = createReplays(parts, runs);
  const consent = createConsent(parts);
  let siteReplay = '';

  function pausePlayer(): void {
    if (get().status === 'playing') playback.pause();
  }

  function startForPlayer(): void {
    if (shouldOfferToGoOn(get())) runs.showTitle();
    else if (shouldStartForPlayer(get())) runs.restart();
  }

  function followReplayProp(): void {
    const { config } = get();
    if (config.replay === siteReplay) return;
    const last = siteReplay;
    siteReplay = config.replay;
    if (siteReplay) return outsideRoom(replays.watch)(siteReplay, { isUnasked: true });
    const { viewer, opening } = get();
    if (viewer?.text !== last && opening?.subject !== 'replay') return;
    // An earlier one may still be on show under one that is opening.
    if (opening) replays.goBack();
    if (get().viewer) replays.goBack();
  }

  store.subscribe((now, before) => {
    const [own, ownBefore] = [ownState(now), ownState(before)];
    if (
      own.status !== ownBefore.status &&
      own.status === 'paused' &&
      saver.autosave() === 'saveFailed'
    )
      embed.notify({ text: createTranslator(now.config.messages)('saveFailed'), color: 'orange' });
    if (own.status !== ownBefore.status && own.status === 'over') saver.finish();
    if (now.profile !== before.profile || now.config !== before.config || own.run !== ownBefore.run)
      saver.refresh();
    if (now.question !== before.question) {
      if (now.question) pausePlayer();
    } else if (
      now.question &&
      (own.run !== ownBefore.run || (own.status === 'playing' && ownBefore.status !== 'playing'))
    ) {
      // The site or another tab has moved on, and the answers would act on another game.
      embed.ask(null);
    }
    // The mode had to be fetched first.
    if (before.opening?.subject === 'mode' && !get().opening) startForPlayer();
  });

  /** What would put another game on show. A room refuses it, and the screens that lead to one give way. */
  const outsideRoom =
    <Given extends unknown[]>(act: (...given: Given) => void) =>
    (...given: Given): void => {
      if (isInRoom(get())) return;
      get().room?.leave();
      act(...given);
    };

  const restart = (): void => (isInRoom(get()) ? get().room?.ready() : outsideRoom(runs.restart)());
  const restartWith = outsideRoom(runs.restartWith);
  const quit = (): void => (get().room?.leave ?? runs.quit)();
  const player = createPlayerActions(parts, consent, { ...replays, restart, restartWith, quit });

  /** For what only the player can do, and which leaves their game. */
  const afterLeaving =
    <Given extends unknown[]>(act: (...given: Given) => void) =>
    (...given: Given): void =>
      player.leaveFor(() => act(...given));

  return {
    ...embed,
    ...playback,
    ...replays,
    restart,
    player,
    restartWith: afterLeaving(restartWith),
    chooseMode: afterLeaving(outsideRoom(runs.chooseMode)),
    trySeed: afterLeaving(replays.trySeed),
    continueSaved: afterLeaving(replays.continueSaved),
    advance: (ticks, blend) => consent.watchFrame(() => playback.advance(ticks, blend)),
    chooseSeats(seats) {
      const { config, run, profile } = get();
      runs.prepare({ seats });
      profileFor(config.storageKey).setPreferences({
        seats: { ...profile.preferences.seats, [seatsName(classic, run.mode)]: [...seats] },
      });
    },
    watch: outsideRoom(replays.watch),
    quit,
    leave: runs.leave,
    prepare: runs.prepare,
    showTitle: runs.showTitle,
    fetchMode: modes.fetch,
    setRoom: (room) => store.setState({ room }),
    store,
    get game() {
      return playback.game() as Game;
    },
    autosave: saver.autosave,
    setReferee: (referee) => store.setState({ referee }),
    fail(cause) {
      pausePlayer();
      embed.fail(cause);
    },
    retry() {
      embed.retry();
      startForPlayer();
    },
    focus() {
      embed.focus();
      startForPlayer();
    },
    start() {
      const { status } = ownState(get());
      if (status !== 'paused') return status === 'playing' ? undefined : restart();
      parts.opener.cancel();
      playback.restore();
      playback.resume();
    },
    configure(given) {
      const next = given instanceof Error ? given : (runs.check(given) ?? given);
      if (next instanceof Error) pausePlayer();
      const before = get();
      embed.configure(next);
      if (next instanceof Error) return;
      runs.followSettings(before);
      followReplayProp();
      startForPlayer();
    },
    setProfile(profile) {
      const before = get();
      embed.setProfile(profile);
      runs.followSettings(before);
      saver.reconcile();
      if (shouldOfferToGoOn(get())) runs.showTitle();
    },
    setPage(changes) {
      const before = get();
      embed.setPage(changes);
      const needsPause = hasPlayerLeft(get(), before) || hasViewTurned(get(), before);
      if (needsPause && !get().driver.isSelfPlaying) pausePlayer();
      startForPlayer();
    },
  };
}
