import {
  ATTRIBUTE_SETTINGS,
  attributeOf,
  readSetting,
  SETTING_NAMES,
  type ElementSettings,
} from './attributes.js';
import { checkGameName, DEFAULT_GAME, loadMount } from './load.js';
import { Language } from './locale.js';
import type { Handle, MountedGame } from './mount.js';
import { failureBox, languageNotice, placeholder } from './placeholder.js';
import { containEvents } from './shadowEvents.js';
import styles from './host.css?inline';

const METHODS = [
  'start',
  'pause',
  'resume',
  'restart',
  'quit',
  'focus',
  'setOptions',
  'createRoom',
  'joinRoom',
  'leaveRoom',
];

const EVENTS = {
  onScoreChange: 'scorechange',
  onStatusChange: 'statuschange',
  onModeChange: 'modechange',
  onOptionsChange: 'optionschange',
  onGameOver: 'gameover',
  onEvent: 'gameevent',
  onSettingsChange: 'settingschange',
  onGameChange: 'gamechange',
  onRoomChange: 'roomchange',
  onError: 'gameerror',
};

/**
 * In Chromium, a shadow root that moves to another document keeps the first one's global registry,
 * and Preact then cannot create elements in it. A scoped registry belongs to no document.
 */
function ownRegistry(): object {
  try {
    return { customElementRegistry: new CustomElementRegistry() };
  } catch {
    // Not every browser has scoped registries.
    return {};
  }
}

/** On a server there is no HTMLElement, and importing this module must still do no harm. */
const Base = globalThis.HTMLElement ?? Object;

/** A game that is loading or showing. It listens to the document that it was mounted in. */
interface Current {
  readonly game: string;
  readonly document: Document;
  mounted?: MountedGame;
  hasFailed?: boolean;
  /** The game before it had the focus. It is cleared once this one has mounted. */
  takesFocus?: boolean;
}

type Method = (argument?: unknown) => unknown;

/** A method call that waits for the game. */
interface Call {
  run(handle: Handle): void;
  /** For when no game is coming. */
  drop?(): void;
}

/**
 * An arcade game in one tag: Arkapong, Maze Chase, Roll a Ball, or a picker for all three.
 *
 * @tag arkapong-game
 * @slot title - In place of the game's name on the title screen.
 * @slot game-over - Under the final score.
 * @csspart game - The whole box.
 * @csspart info - The panel with the score.
 * @csspart arena - The field of play.
 * @csspart options - Arkapong's switches.
 * @csspart toolbar - The row of icon buttons.
 * @csspart screen - What lies over the game on the title, pause and game-over screens, and each sheet.
 * @csspart card - The dialog on one of those three screens.
 * @csspart heading - A screen's heading.
 * @csspart button - A button with a label.
 * @csspart primary-button - The one that a screen leads with.
 * @csspart icon-button - A button with only an icon.
 * @csspart scores - A table of high scores.
 * @csspart picker - The arcade's choice of games.
 * @csspart error - The message of a bad setting or a fault.
 */
export class GameElement extends Base {
  static observedAttributes = ATTRIBUTE_SETTINGS.map(attributeOf);

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: GameElement) {
          return this.#handle?.[name] ?? this.#settings[name];
        },
        set(this: GameElement, value: unknown) {
          this.#preUpgrade.delete(name);
          this.#set(name, value);
        },
      });
    }
    for (const name of METHODS) {
      Object.defineProperty(this.prototype, name, {
        writable: true,
        configurable: true,
        value(this: GameElement, argument: unknown) {
          this.#call({ run: (handle) => void (handle[name] as Method | undefined)?.(argument) });
        },
      });
    }
  }

  readonly #settings: ElementSettings = {};
  readonly #writes: Record<string, number> = {};
  readonly #queuedCalls: Call[] = [];
  /** Properties that a page set before this script ran. They win over the attributes. */
  #preUpgrade = new Map<string, unknown>();
  /** A new object for each game, so a late load knows it is late. */
  #current: Current | undefined;
  #handle: Handle | undefined;
  #hasBeenInPage = false;
  readonly #language = new Language();
  #languageNotice: HTMLElement | undefined;
  /** Method calls wait for `settled`, so that `seed = 7; restart()` plays seed 7. */
  #phase: 'changed' | 'rendering' | 'settled' = 'settled';

  constructor() {
    super();
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      this.#preUpgrade.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
  }

  /** Made on first use, in the document that the element is then in. */
  get #shadow(): ShadowRoot {
    if (this.shadowRoot) return this.shadowRoot;
    const shadow = this.attachShadow({ mode: 'open', ...ownRegistry() });
    containEvents(shadow);
    return shadow;
  }

  getState(): unknown {
    return (this.#handle?.getState as Method | undefined)?.() ?? null;
  }

  snapshot(): Promise<unknown> {
    return new Promise((resolve, reject) =>
      this.#call({
        run: (handle) => resolve((handle.snapshot as Method)()),
        drop: () =>
          reject(new Error('There is no arena to take a snapshot of: no game is loaded.')),
      }),
    );
  }

  /** A host's focus trap looks for Tab's stops by this, and cannot see those in the shadow root. */
  override get tabIndex(): number {
    return this.hasAttribute('tabindex') ? super.tabIndex : 0;
  }

  override set tabIndex(index: number) {
    super.tabIndex = index;
  }

  connectedCallback(): void {
    this.#hasBeenInPage = true;
    for (const [name, value] of this.#preUpgrade) this.#set(name, value);
    this.#preUpgrade.clear();
    // A constructed sheet needs no inline style, which a content security policy could refuse.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(attribute: string, _before: unknown, text: string | null): void {
    const name = SETTING_NAMES.find((name) => attributeOf(name) === attribute);
    if (name) this.#set(name, text ?? undefined);
  }

  #set(name: string, value: unknown): void {
    this.#settings[name] = readSetting(name, value);
    this.#writes[name] = (this.#writes[name] ?? 0) + 1;
    this.#updateSoon();
  }

  /** Waits for the page's script to finish, so that moving the element does not end its game. */
  #updateSoon(): void {
    if (this.#phase !== 'changed') queueMicrotask(() => this.#update());
    this.#phase = 'changed';
  }

  #update(): void {
    const game = this.isConnected ? String(this.#settings.game ?? DEFAULT_GAME) : undefined;
    // Calls wait for a game that is coming, but not for one that has gone.
    if (game === undefined && this.#hasBeenInPage) this.#dropQueuedCalls();
    if (game) this.#translate(game);
    if (game !== this.#current?.game || this.ownerDocument !== this.#current?.document) {
      // The next game takes over the focus, which would otherwise fall to the page's body.
      const hadFocus = !!this.shadowRoot?.activeElement || !!this.#current?.takesFocus;
      this.#current?.mounted?.unmount();
      this.#handle = undefined;
      this.#current =
        game === undefined
          ? undefined
          : { game, document: this.ownerDocument, takesFocus: hadFocus };
      if (this.#current) void this.#load(this.#current);
    }
    this.#phase = 'rendering';
    this.#render();
  }

  /** A game in the wrong language still plays, so a failure here does not stop it. */
  #translate(game: string): void {
    this.#language.follow(this.#settings.locale, (error) => {
      this.#render();
      if (error) this.#emit('gameerror', { game, error });
    });
  }

  #fail(current: Current, error: Error, retry?: () => void): void {
    current.hasFailed = true;
    this.#dropQueuedCalls();
    this.#shadow.replaceChildren(
      failureBox(this.#settings, this.#language.dictionary, error, retry),
    );
    this.#emit('gameerror', { game: current.game, error });
  }

  async #load(current: Current): Promise<void> {
    const { game } = current;
    const badName = checkGameName(game);
    if (badName) return this.#fail(current, badName);
    current.hasFailed = false;
    this.#shadow.replaceChildren(placeholder(this.#settings.theme));
    try {
      // The box shows no words until they are in the right language.
      const mount = await loadMount(game).finally(() => this.#language.loaded);
      if (current !== this.#current) return;
      const container = current.document.createElement('div');
      this.#shadow.replaceChildren(container);
      current.mounted = mount(container, (handle) => {
        if (current !== this.#current) return;
        const isNew = handle !== this.#handle;
        this.#handle = handle;
        const { activeElement, body } = current.document;
        if (current.takesFocus && activeElement === body) (handle.focus as Method)();
        current.takesFocus = false;
        if (this.#phase === 'rendering') this.#phase = 'settled';
        if (this.#phase === 'settled') this.#runQueuedCalls();
        if (isNew) this.#emit('ready', { game });
      });
      this.#render();
    } catch (cause) {
      if (current === this.#current) this.#fail(current, cause as Error, () => this.#load(current));
    }
  }

  #showLanguageNotice(): void {
    const { retry } = this.#language;
    const old = this.#languageNotice;
    if (retry && old?.isConnected) return;
    const hadFocus = old?.matches(':focus-within');
    old?.remove();
    if (hadFocus) this.focus();
    this.#languageNotice = retry && this.#current?.mounted && languageNotice(this.#settings, retry);
    if (this.#languageNotice) this.#shadow.append(this.#languageNotice);
  }

  #render(): void {
    this.#showLanguageNotice();
    const callbacks = Object.entries(EVENTS).map(([callback, type]) => [
      callback,
      (detail: object) => this.#emit(type, detail),
    ]);
    this.#current?.mounted?.render({
      ...this.#settings,
      ...Object.fromEntries(callbacks),
      writes: { ...this.#writes },
      dictionary: this.#language.dictionary,
    });
  }

  #call(call: Call): void {
    if (this.#current?.hasFailed && this.#phase !== 'changed') return call.drop?.();
    this.#queuedCalls.push(call);
    if (!this.isConnected) this.#updateSoon();
    if (this.#phase === 'settled') this.#runQueuedCalls();
  }

  #runQueuedCalls(): void {
    const handle = this.#handle;
    if (handle) for (const call of this.#queuedCalls.splice(0)) call.run(handle);
  }

  #dropQueuedCalls(): void {
    for (const call of this.#queuedCalls.splice(0)) call.drop?.();
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
