import { attributeOf, readSetting, SETTING_NAMES, type ElementSettings } from './attributes.js';
import { DEFAULT_GAME, loadMount } from './load.js';
import type { Handle, MountedGame } from './mount.js';
import { placeholder } from './placeholder.js';
import styles from './host.css?inline';

const METHODS = ['start', 'pause', 'resume', 'restart', 'quit', 'focus', 'setOptions'];

const EVENTS = {
  onScoreChange: 'scorechange',
  onStatusChange: 'statuschange',
  onOptionsChange: 'optionschange',
  onGameOver: 'gameover',
  onError: 'gameerror',
};

/** From outside, a field's keys seem to come from the element, so a host's hotkeys would fire. */
function keepTypingInside(event: Event): void {
  const { target, key, ctrlKey, metaKey } = event as KeyboardEvent;
  const isHosts = ctrlKey || metaKey || key === 'Escape' || key === 'Tab';
  if (!isHosts && (target as Element).matches('input, textarea, select')) event.stopPropagation();
}

/** On a server there is no HTMLElement, and importing this module must still do no harm. */
const Base = globalThis.HTMLElement ?? Object;

export class GameElement extends Base {
  static observedAttributes = SETTING_NAMES.map(attributeOf);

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
          this.#queuedCalls.push([name, argument]);
          if (this.#phase === 'settled') this.#runQueuedCalls();
        },
      });
    }
  }

  readonly #shadow = this.attachShadow({ mode: 'open' });
  readonly #settings: ElementSettings = {};
  readonly #writes: Record<string, number> = {};
  #queuedCalls: [method: string, argument: unknown][] = [];
  /** Properties that a page set before this script ran. They win over the attributes. */
  #preUpgrade = new Map<string, unknown>();
  /** The game that is loading or showing. A new object for each, so a late load knows it is late. */
  #current: { game: string; mounted?: MountedGame } | undefined;
  #handle: Handle | undefined;
  /** Method calls wait for `settled`, so that `seed = 7; restart()` plays seed 7. */
  #phase: 'changed' | 'rendering' | 'settled' = 'settled';

  constructor() {
    super();
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      this.#preUpgrade.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
    for (const type of ['keydown', 'keypress', 'keyup']) {
      this.#shadow.addEventListener(type, keepTypingInside);
    }
  }

  getState(): unknown {
    return (this.#handle?.getState as (() => unknown) | undefined)?.() ?? null;
  }

  connectedCallback(): void {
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
    if (game !== this.#current?.game) {
      this.#current?.mounted?.unmount();
      this.#handle = undefined;
      this.#current = game === undefined ? undefined : { game };
      if (this.#current) void this.#load(this.#current);
    }
    this.#phase = 'rendering';
    this.#render();
  }

  async #load(current: { game: string; mounted?: MountedGame }): Promise<void> {
    const { game } = current;
    const { theme, messages } = this.#settings;
    this.#shadow.replaceChildren(placeholder(theme));
    try {
      const mount = await loadMount(game);
      if (current !== this.#current) return;
      const container = document.createElement('div');
      this.#shadow.replaceChildren(container);
      current.mounted = mount(container, (handle) => {
        if (current !== this.#current) return;
        const isNew = handle !== this.#handle;
        this.#handle = handle;
        if (this.#phase === 'rendering') this.#phase = 'settled';
        if (this.#phase === 'settled') this.#runQueuedCalls();
        if (isNew) this.#emit('ready', { game });
      });
      this.#render();
    } catch (cause) {
      if (current !== this.#current) return;
      const error = cause as Error;
      const title = (messages as { fault?: string } | undefined)?.fault ?? 'This game cannot run';
      this.#shadow.replaceChildren(placeholder(theme, { title, error }));
      this.#emit('gameerror', { game, error });
    }
  }

  #render(): void {
    const callbacks = Object.entries(EVENTS).map(([callback, type]) => [
      callback,
      (detail: object) => this.#emit(type, detail),
    ]);
    const writes = { ...this.#writes };
    this.#current?.mounted?.render({ ...this.#settings, ...Object.fromEntries(callbacks), writes });
  }

  #runQueuedCalls(): void {
    if (!this.#handle) return;
    for (const [method, argument] of this.#queuedCalls.splice(0)) {
      (this.#handle?.[method] as ((argument: unknown) => void) | undefined)?.(argument);
    }
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
