/** The element, which is all that a page loads until its game is wanted. Keep it small: a test holds it to 4 kB. */
import type { Cleanup } from '../devices/listen.js';
import { whenNear } from '../devices/near.js';
import type { Messages } from '../store/config/translate.js';
import { ATTRIBUTE_SETTINGS, attributeOf, readSetting, SETTING_NAMES } from './attributes.js';
import { fail, loadFailure, showBox } from './box.js';
import type { Embed } from './embed.js';
import { fetchEmbed } from './load.js';
import { poster } from './poster.js';
import { dropCalls, GAME_TAG, gameOf, type Call, type ElementState, type Method } from './state.js';
import styles from './box.css?inline';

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

type Fields = Record<string, unknown>;

/** On a server there is no HTMLElement, and importing this module must still do no harm. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * An arcade game in one tag: Arkapong, Maze Chase, Roll a Ball, or a picker for all three.
 *
 * @tag arkapong-game
 * @slot title - In place of the game's name on the title screen.
 * @slot game-over - Under the final score.
 * @csspart game - The whole box.
 * @csspart poster - The button that stands for a game that has not loaded.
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
          return this.#state.handle?.[name] ?? this.#state.settings[name];
        },
        set(this: GameElement, value: unknown) {
          this.#preUpgrade.delete(name);
          this.#set(name, value);
        },
      });
    }
    for (const name of METHODS) {
      // An assignment would call any setter that the page has put on `HTMLElement`'s own `focus`.
      Object.defineProperty(this.prototype, name, {
        writable: true,
        configurable: true,
        value(this: GameElement, argument: unknown) {
          this.#call({ run: (handle) => (handle[name] as Method | undefined)?.(argument) });
        },
      });
    }
  }

  readonly #state: ElementState = { settings: { tag: this.localName }, writes: {}, calls: [] };
  /** Properties that a page set before this script ran. They win over the attributes. */
  readonly #preUpgrade = new Map<string, unknown>();
  /** Until then it may show its poster. It never sleeps again. */
  #isAwake = false;
  #stopWatching: Cleanup | undefined;
  /** The game that the first code was fetched for. */
  #requested: string | undefined;
  /** It takes over once it has come. */
  #embed: Embed | undefined;

  constructor() {
    super();
    const fields = this as object as Fields;
    for (const name of SETTING_NAMES) {
      if (Object.hasOwn(this, name)) this.#preUpgrade.set(name, fields[name]);
      // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- It would hide the accessor.
      delete fields[name];
    }
  }

  /** Made on first use, in the document that the element is then in. */
  get #shadow(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open', ...ownRegistry() });
  }

  getState(): unknown {
    return (this.#state.handle?.getState as Method | undefined)?.() ?? null;
  }

  snapshot(): Promise<unknown> {
    return new Promise((resolve, reject) =>
      this.#call({
        run: (handle) => resolve((handle.snapshot as Method)()),
        drop: () => reject(new Error('No game is loaded.')),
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
    for (const [name, value] of this.#preUpgrade) this.#set(name, value);
    this.#preUpgrade.clear();
    // A constructed sheet needs no inline style, which a content security policy could refuse.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#shadow.adoptedStyleSheets[0] = sheet;
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(attribute: string, _before: unknown, text: string | null): void {
    const name = SETTING_NAMES.find((name) => attributeOf(name) === attribute);
    this.#set(name as string, text ?? undefined);
  }

  #set(name: string, value: unknown): void {
    const { settings, writes } = this.#state;
    settings[name] = readSetting(name, value);
    writes[name] = (writes[name] ?? 0) + 1;
    this.#updateSoon();
  }

  /** Waits for the page's script to finish, so that moving the element does not end its game. */
  #updateSoon(): void {
    if (!this.#state.isChanged) queueMicrotask(() => this.#update());
    this.#state.isChanged = true;
  }

  #update(): void {
    const state = this.#state;
    const { loading, room, autoFocus, tag } = state.settings;
    state.isChanged = false;
    this.#stopWatching?.();
    // Calls wait for a game that is coming, but not for one that has been in the page and has gone.
    if (!this.isConnected && this.shadowRoot) dropCalls(state);
    if (this.#embed) return this.#embed.update();
    if (!this.isConnected) return;
    this.#isAwake ||=
      loading === 'lazy' ? !!(room || autoFocus) : loading !== 'click' || tag !== GAME_TAG;
    if (!this.#isAwake) this.#showPoster();
    else if (this.#requested !== gameOf(state.settings)) this.#load();
  }

  #showPoster(): void {
    const { settings } = this.#state;
    const onPress = (): void => {
      this.#state.isPressed = true;
      this.#wake();
    };
    const content =
      settings.tag === GAME_TAG ? poster(settings, () => fetchEmbed(settings), onPress) : '';
    showBox(this.#shadow, settings, content);
    if (settings.loading === 'lazy') this.#stopWatching = whenNear(this, () => this.#wake());
  }

  #wake(): void {
    if (!this.#isAwake) this.#updateSoon();
    this.#isAwake = true;
  }

  #load(): void {
    const state = this.#state;
    const shadow = this.#shadow;
    this.#requested = gameOf(state.settings);
    state.hasFailed = false;
    // A poster stays until the game replaces it.
    if (!shadow.firstChild) showBox(shadow, state.settings);
    (shadow.firstChild as Element).ariaBusy = 'true';
    fetchEmbed(state.settings).then(
      (module) => (this.#embed ??= new module.Embed(shadow, state)).update(),
      (error) => {
        const words = { ...(state.settings.messages as Messages) };
        const text = loadFailure(words, () => this.#load());
        fail(shadow, state, error, text);
      },
    );
  }

  #call(call: Call): void {
    const state = this.#state;
    if (state.hasFailed && !state.isChanged) return call.drop?.();
    state.calls.push(call);
    this.#wake();
    if (!this.isConnected) this.#updateSoon();
    this.#embed?.runCalls();
  }
}
