import { COMMAND_KEYS, DIRECTIONS, type Command, type KeyMap } from '../devices/keys.js';
import {
  checkBoolean,
  checkChoice,
  checkEntries,
  checkFields,
  checkText,
  refuse,
} from '../game/core/check.js';
import { checkSetup, type Difficulty, type GameSetup } from '../game/core/rules.js';
import { isSame } from './isSame.js';
import { SHARED_MESSAGES, type SharedMessageName } from './messages.js';
import type { Playable } from './playable.js';
import { THEMES, type Theme } from './terms.js';

export type SharedAction = (typeof DIRECTIONS)[number] | Command;

/**
 * The settings that every game takes from its site. For `difficulty`, `theme`, `muted` and `keys`,
 * a player's own choice wins until they reset it.
 */
export interface SiteSettings<Message extends string = never, Action extends string = never> {
  /** Makes play repeatable. Random if left out. Applies from the next game. */
  seed?: number;
  /** Skips the title screen. Until the game has the focus, the autopilot plays under a hint. */
  autoStart?: boolean;
  /** Takes the keyboard on mount, without scrolling. */
  autoFocus?: boolean;
  /** `normal` if left out. Applies from the next game. */
  difficulty?: Difficulty;
  /** `dark` if left out. */
  theme?: Theme;
  /** False if left out. */
  muted?: boolean;
  /** The prefix of the stored keys, `arkapong` if left out. `null` stores nothing. */
  storageKey?: string | null;
  /** Replaces an action's keys, by `KeyboardEvent.code`: `{ up: ['KeyI'], down: ['KeyK'] }`. */
  keys?: Partial<Record<SharedAction | Action, readonly string[]>>;
  /** Replaces any text that a player sees or hears. */
  messages?: Partial<Record<SharedMessageName | Message, string>>;
}

/** A site's settings, checked and with the gaps filled. Plain JSON. */
export interface Config {
  /** The game's own part of its setup. */
  readonly setup: GameSetup;
  readonly seed: number | undefined;
  readonly autoStart: boolean;
  readonly autoFocus: boolean;
  readonly difficulty: Difficulty;
  readonly theme: Theme;
  readonly muted: boolean;
  readonly storageKey: string | null;
  readonly keys: KeyMap;
  readonly messages: Readonly<Record<string, string>>;
}

const isKeyCode = (code: unknown): boolean => typeof code === 'string' && /^[A-Z]\w+$/.test(code);

function checkKeys(game: Playable, keys: unknown): KeyMap {
  const usual: KeyMap = { ...game.keys, ...COMMAND_KEYS };
  const actions = [...new Set([...DIRECTIONS, ...Object.keys(usual)])];
  const chosen = checkFields('keys', keys, actions).map(([action, codes]) =>
    Array.isArray(codes) && codes.every(isKeyCode)
      ? ([action, codes] as [string, string[]])
      : refuse(`keys.${action}`, codes, 'a list of key codes such as ["KeyW", "ArrowUp"]'),
  );
  // A direction that this game lacks is no fault: one map can serve every game.
  return rebind(usual, Object.fromEntries(chosen));
}

/** Gives actions new keys, taking those keys from any other action that had them. */
export function rebind(keys: KeyMap, changes: KeyMap): KeyMap {
  const taken = Object.keys(keys).flatMap((action) => changes[action] ?? []);
  return Object.fromEntries(
    Object.entries(keys).map(([action, codes]) => [
      action,
      changes[action] ?? codes.filter((code) => !taken.includes(code)),
    ]),
  );
}

/** Each game's latest good setup. A host's every render is checked, and a large maze is slow to read. */
const goodSetups = new WeakMap<Playable, GameSetup>();

/** Throws an error that names the first bad value and what is allowed. */
export function checkConfig(game: Playable, site: SiteSettings, setup: GameSetup): Config {
  if (!isSame(setup, goodSetups.get(game))) game.rules.create(setup);
  goodSetups.set(game, setup);
  const { seed, difficulty } = checkSetup({ seed: site.seed, difficulty: site.difficulty }, []);
  const { storageKey = 'arkapong' } = site;
  const messages = checkEntries('messages', site.messages ?? {}).map(
    ([name, text]) => [name, checkText(`messages.${name}`, text)] as const,
  );
  return {
    setup,
    seed: site.seed === seed ? seed : undefined,
    autoStart: checkBoolean('autoStart', site.autoStart ?? false),
    autoFocus: checkBoolean('autoFocus', site.autoFocus ?? false),
    difficulty,
    theme: checkChoice('theme', site.theme ?? 'dark', THEMES),
    muted: checkBoolean('muted', site.muted ?? false),
    storageKey: (storageKey !== null && checkText('storageKey', storageKey)) || null,
    keys: checkKeys(game, site.keys ?? {}),
    messages: { ...SHARED_MESSAGES, ...game.messages, ...Object.fromEntries(messages) },
  };
}
