/** What runs in an element once its code has come: it mounts each game, and passes on settings, calls and events. */
import { loadGame } from '../components/games/load.js';
import { checkChoice } from '../game/core/check.js';
import { ARCADE, GAMES, type GameId } from '../games.js';
import { SHARED_MESSAGES } from '../store/config/messages.js';
import type { Messages } from '../store/config/translate.js';
import { resultOrError } from '../store/errors.js';
import { create, fail, loadFailure, showBox } from './box.js';
import { Language } from './locale.js';
import { LanguageNotice } from './languageNotice.js';
import { mountGame, type Mount, type MountedGame } from './mount.js';
import { containEvents } from './shadowEvents.js';
import { emit, GAME_TAG, gameOf, type ElementState, type Handle, type Method } from './state.js';
import { adoptStyles } from './styles.js';

const NAMES = [...GAMES, ARCADE].map(({ id }) => id);
const LOADINGS = ['eager', 'lazy', 'click'];

const EVENTS = {
  onScoreChange: 'scorechange',
  onStatusChange: 'statuschange',
  onModeChange: 'modechange',
  onOptionsChange: 'optionschange',
  onGameOver: 'gameover',
  onEvent: 'gameevent',
  onSettingsChange: 'settingschange',
  onGameChange: 'gamechange',
  onReplayChange: 'replaychange',
  onRoomChange: 'roomchange',
  onChange: 'change',
  onError: 'gameerror',
};

/** A game that is loading or showing. It listens to the document that it was mounted in. */
interface Current {
  game: string;
  /** The server and board that will say which game it is, if the page does not. */
  readonly board?: readonly [server: string, board: string];
  /** It is loaded again when this changes. */
  readonly key: string;
  readonly document: Document;
  /** The message of a bad `game` or `loading`. A game checks the other settings itself. */
  readonly problem?: Error;
  /** It was woken by a press of the poster, so it starts. */
  readonly isPressed?: boolean;
  /** The focus was in the element, and would otherwise fall to the page's body. */
  takesFocus?: boolean;
  mounted?: MountedGame;
  removeStyles?(): void;
}

/** The tags that are not games. */
const PARTS: Record<string, () => Promise<{ mountPart: Mount }>> = {
  'arkapong-board': () => import('./board.js'),
  'arkapong-editor': () => import('./editor.js'),
  'arkapong-gallery': () => import('./gallery.js'),
};

async function loadMount(current: Current): Promise<Mount> {
  const part = PARTS[current.game];
  if (part) return (await part()).mountPart;
  if (current.board) {
    const game = await (await import('./boardGame.js')).gameOfBoard(...current.board);
    current.game = NAMES.find((name) => name === game) ?? current.game;
  }
  return current.game === ARCADE.id
    ? (await import('./arcade.js')).mountArcade
    : mountGame(await loadGame(current.game as GameId));
}

export class Embed {
  readonly #language = new Language();
  readonly #notice = new LanguageNotice();
  /** A new object for each game, so a late load knows it is late. */
  #current: Current | undefined;
  #isRendering = false;

  constructor(
    private readonly shadow: ShadowRoot,
    private readonly state: ElementState,
  ) {
    containEvents(shadow);
  }

  /** Takes in the element's settings, and its place in the page. */
  update(): void {
    const { shadow, state } = this;
    const last = this.#current;
    const next = shadow.isConnected ? this.#wanted() : undefined;
    const isSame = next?.key === last?.key && next?.document === last?.document;
    if (next) this.#translate(next.game);
    if (!isSame) {
      last?.mounted?.unmount();
      last?.removeStyles?.();
      state.handle = undefined;
      state.isPressed = false;
      this.#current = next;
      if (next && last) showBox(shadow, state.settings);
      if (next) void this.#load(next);
    }
    this.#isRendering = true;
    this.#render();
  }

  /** Runs the calls that wait, if the game has taken in the latest settings. */
  runCalls(): void {
    const { handle, isChanged, calls } = this.state;
    if (handle && !isChanged && !this.#isRendering)
      for (const call of calls.splice(0)) call.run(handle);
  }

  #wanted(): Current {
    const { settings, isPressed } = this.state;
    const [game, isGame] = [gameOf(settings), settings.tag === GAME_TAG];
    const asksServer = isGame && !settings.game && settings.server && settings.board;
    const board = asksServer
      ? ([String(settings.server), String(settings.board)] as const)
      : undefined;
    const checked = resultOrError(() => {
      if (isGame) checkChoice('game', game, NAMES);
      checkChoice('loading', settings.loading ?? 'eager', LOADINGS);
    });
    const problem = checked instanceof Error ? checked : undefined;
    return {
      ...{ game, board, problem },
      key: JSON.stringify([game, board, problem?.message]),
      document: this.shadow.ownerDocument,
      isPressed,
      takesFocus: isPressed || !!this.shadow.activeElement || this.#current?.takesFocus,
    };
  }

  get #words(): Messages {
    return { ...this.#language.dictionary, ...(this.state.settings.messages as Messages) };
  }

  /** A game in the wrong language still plays, so a failure here does not stop it. */
  #translate(game: string): void {
    this.#language.follow(this.state.settings.locale, (error) => {
      this.#render();
      if (error) emit(this.shadow.host, 'gameerror', { game, error });
    });
  }

  async #load(current: Current): Promise<void> {
    const { shadow, state } = this;
    const { problem } = current;
    if (problem) {
      const heading = create('b', {}, this.#words.fault ?? SHARED_MESSAGES.fault);
      return fail(shadow, state, problem, [heading, problem.message]);
    }
    state.hasFailed = false;
    try {
      // The box shows no words until they are in the right language.
      const mount = await loadMount(current).finally(() => this.#language.loaded);
      if (current === this.#current) this.#mount(current, mount);
    } catch (error) {
      const retry = (): void => void this.#load(current);
      const words = { ...SHARED_MESSAGES, ...this.#words };
      if (current === this.#current) fail(shadow, state, error, loadFailure(words, retry));
    }
  }

  #mount(current: Current, mount: Mount): void {
    const { shadow } = this;
    const container = current.document.createElement('div');
    current.takesFocus ||= !!shadow.activeElement;
    current.removeStyles = adoptStyles(shadow);
    shadow.replaceChildren(create('div', {}, container));
    current.mounted = mount(container, (handle) => {
      if (current === this.#current) this.#settle(current, handle);
    });
    this.#render();
  }

  /** Called after each render, once the game has taken in its props. */
  #settle(current: Current, handle: Handle): void {
    const isNew = handle !== this.state.handle;
    const { activeElement, body } = current.document;
    this.state.handle = handle;
    if (current.takesFocus && activeElement === body) (handle.focus as Method | undefined)?.();
    current.takesFocus = false;
    this.#isRendering = false;
    this.runCalls();
    if (isNew) emit(this.shadow.host, 'ready', { game: current.game });
  }

  #render(): void {
    const { settings, writes } = this.state;
    const { game, mounted, isPressed } = this.#current ?? {};
    if (!mounted) return;
    this.#notice.update(this.shadow, settings, this.#language.retry);
    const callbacks = Object.entries(EVENTS).map(([callback, type]) => [
      callback,
      (detail: object) => emit(this.shadow.host, type, detail),
    ]);
    mounted.render({
      ...settings,
      // A game that starts by itself offers a returning player their saved one first.
      ...(isPressed && game !== ARCADE.id && { autoStart: true }),
      ...Object.fromEntries(callbacks),
      writes: { ...writes },
      dictionary: this.#language.dictionary,
    });
  }
}
