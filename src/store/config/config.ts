import { DIRECTIONS, type Hotkey, type KeyMap } from '../../devices/keys.js';
import {
  checkBoolean,
  checkChoice,
  checkChoices,
  checkEntries,
  checkText,
  refuse,
} from '../../game/core/check.js';
import { hashOf } from '../../game/core/random.js';
import { checkSetup, CLASSIC, type Difficulty, type GameSetup } from '../../game/core/rules.js';
import { MAX_GIVEN_LENGTH } from '../../game/replay/envelope.js';
import { isSandboxed } from '../storage/documents.js';
import {
  HIDEABLES,
  LAYOUTS,
  LOCKS,
  THEMES,
  type GameLayout,
  type Hideable,
  type Lock,
  type ScoreRow,
  type Sprites,
  type Theme,
  type Token,
} from '../types.js';
import {
  checkController,
  checkScores,
  checkServer,
  checkShareUrl,
  checkSlots,
  checkSprites,
} from './hostContent.js';
import { checkKeys } from './keyMap.js';
import { SHARED_MESSAGES, type SharedMessageName } from './messages.js';
import { mergeMessages } from './translate.js';

export type SharedAction = (typeof DIRECTIONS)[number] | Hotkey;

/**
 * The props that configure any game. For `difficulty`, `theme`, `muted` and `keys`,
 * a player's own choice wins until they reset it, unless it is `locked`.
 */
export interface ConfigProps<
  Message extends string = never,
  Action extends string = never,
  Mode extends string = string,
> {
  /** Makes play repeatable. Random if left out. Applies from the next game. */
  seed?: number;
  /** Skips the title screen. Until the game has the focus, the autopilot plays under a hint. */
  autoStart?: boolean;
  /** Takes the keyboard on mount, without scrolling. */
  autoFocus?: boolean;
  /** `normal` if left out. Applies from the next game. */
  difficulty?: Difficulty;
  /** `classic` if left out, or else the first of `modes`. Applies from the next game. */
  mode?: Mode;
  /** The modes that a player may pick, or `all`. Only `mode` if left out. */
  modes?: readonly Mode[] | 'all';
  /** A replay to watch: its text, or a link that holds it. */
  replay?: string | null;
  /** The address of a page that opens replays and rooms. With it, a player can send a link. */
  shareUrl?: string;
  /** The address of an `arkapong-server`, for leaderboards and rooms. Without it, nothing is sent anywhere. */
  server?: string | null;
  /** A room to join on that server: its code, or a link that holds it. */
  room?: string | null;
  /** A contest on that server, or any other of its boards. The game then has that board's rules. */
  board?: string | null;
  /** The site's JWT for its signed-in player, or a function that fetches one. It is sent only for a `board`. */
  token?: Token | null;
  /** The lives at the start, 1 to 99, in each solo mode that has lives. Applies from the next game. */
  lives?: number;
  /** Ends the game after 1 to 7,200 seconds, in each solo mode that has no clock. Applies from the next game. */
  seconds?: number;
  /** `dark` if left out. */
  theme?: Theme;
  /**
   * `auto`, if left out, suits the box. `compact` puts the score and buttons on one thin strip.
   * `bare` is the arena and one menu button. It has no effect on `children`.
   */
  layout?: GameLayout;
  /** False if left out. */
  muted?: boolean;
  /** The prefix of the stored keys, `arkapong` if left out. `null` stores nothing. */
  storageKey?: string | null;
  /** Replaces an action's keys, by `KeyboardEvent.code`: `{ up: ['KeyI'], down: ['KeyK'] }`. */
  keys?: Partial<Record<SharedAction | Action, readonly string[]>>;
  /** Replaces any text that a player sees or hears. */
  messages?: Partial<Record<SharedMessageName | Message, string>>;
  /** What the player cannot change. Your value holds, and a locked seed repeats on every try. */
  locked?: readonly Lock[];
  /** The screens and buttons to leave out, with their keys. */
  hide?: readonly Hideable[];
  /** Images to draw in place of ours. One that fails to load leaves ours. */
  sprites?: Sprites;
  /** Your own table of up to 100 rows, shown in this order in place of the device's. */
  scores?: readonly ScoreRow[] | null;
}

/** The props, checked and with their defaults filled in. Plain JSON. */
export interface Config {
  /** The game's own part of its setup, by mode. Only the classic one has been checked in full. */
  readonly setups: Readonly<Record<string, GameSetup>>;
  readonly mode: string;
  /** Those that a player may pick. It has `mode`. */
  readonly modes: readonly string[];
  /** Empty for none, as are `shareUrl`, `server`, `room` and `board`. */
  readonly replay: string;
  readonly shareUrl: string;
  readonly server: string;
  readonly room: string;
  readonly board: string;
  /** Changes when the `token` does. The token itself is read from the props when it is sent. */
  readonly tokenHash: number;
  readonly seed: number | undefined;
  readonly autoStart: boolean;
  readonly autoFocus: boolean;
  readonly difficulty: Difficulty;
  readonly theme: Theme;
  readonly layout: GameLayout;
  readonly muted: boolean;
  readonly storageKey: string | null;
  readonly keys: KeyMap;
  readonly messages: Readonly<Record<string, string>>;
  readonly locked: readonly Lock[];
  readonly hide: readonly Hideable[];
  readonly sprites: Sprites;
  readonly scores: readonly ScoreRow[] | null;
  readonly hasController: boolean;
  /** The fields of the setup that always follow their props. */
  readonly controlled: readonly string[];
}

/** What a game, or the picker, has where the props are silent. */
export interface ConfigDefaults {
  readonly keys: KeyMap;
  readonly messages: Readonly<Record<string, string>>;
  readonly autoStart?: boolean;
  /** All that it has. */
  readonly modes: readonly string[];
  /** Those among them that set their own seed, level and difficulty. */
  readonly fixedModes?: readonly string[];
}

/** For a prop that a mode checks later. JSON would drop a value such as NaN, which it must see to refuse. */
export const keepAsJson = <T>(value: T): T =>
  value === undefined || value === null || Number.isFinite(value) || Array.isArray(value)
    ? value
    : (String(value) as T);

export function checkModes(
  known: readonly string[],
  props: ConfigProps,
): Pick<Config, 'mode' | 'modes'> {
  const isAll = String(props.modes).trim().toLowerCase() === 'all';
  const listed = isAll ? known : checkChoices('modes', props.modes ?? [], known);
  const usual = listed.includes(CLASSIC) ? CLASSIC : (listed[0] ?? CLASSIC);
  const mode = checkChoice('mode', props.mode ?? usual, known);
  return { mode, modes: known.filter((name) => name === mode || listed.includes(name)) };
}

/** A player cannot pick a fixed mode if its own seed, level or difficulty would break a lock. */
function modesUnderLocks(
  { mode, modes }: Pick<Config, 'mode' | 'modes'>,
  { locked, difficulty }: Pick<Config, 'locked' | 'difficulty'>,
  fixedModes: readonly string[] = [],
): Pick<Config, 'mode' | 'modes'> {
  const barsFixed = locked.some(
    (lock) =>
      lock === 'seed' || lock === 'level' || (lock === 'difficulty' && difficulty !== 'normal'),
  );
  return {
    mode,
    modes: modes.filter((name) => name === mode || !barsFixed || !fixedModes.includes(name)),
  };
}

/** Throws an error that names the first bad value and what is allowed. */
export function checkConfig(
  defaults: ConfigDefaults,
  props: ConfigProps & { slots?: unknown; controller?: unknown },
  { setups, controlled }: Pick<Config, 'setups' | 'controlled'> = { setups: {}, controlled: [] },
): Config {
  const { seed, difficulty } = checkSetup({ seed: props.seed, difficulty: props.difficulty }, []);
  const { storageKey = 'arkapong' } = props;
  const prefix = storageKey !== null && checkText('storageKey', storageKey);
  const messages = checkEntries('messages', props.messages ?? {}).map(
    ([name, text]) => [name, checkText(`messages.${name}`, text)] as const,
  );
  const locked = checkChoices('locked', props.locked ?? [], LOCKS);
  checkSlots(props.slots ?? {});
  const server = checkServer(props.server ?? '');
  const room = checkText('room', props.room ?? '').trim();
  const board = checkText('board', props.board ?? '')
    .trim()
    .toLowerCase();
  if ((room || board) && !server)
    refuse('server', props.server, `given with ${room ? 'room' : 'board'}`);
  return {
    setups,
    controlled,
    ...modesUnderLocks(
      checkModes(defaults.modes, props),
      { locked, difficulty },
      defaults.fixedModes,
    ),
    locked,
    hide: checkChoices('hide', props.hide ?? [], HIDEABLES),
    sprites: checkSprites(props.sprites ?? {}),
    scores: (props.scores ?? null) === null ? null : checkScores(props.scores),
    hasController: checkController(props.controller ?? null),
    // No more than it takes to be refused, since the props are compared at every render.
    replay: checkText('replay', props.replay ?? '')
      .trim()
      .slice(0, MAX_GIVEN_LENGTH + 1),
    shareUrl: checkShareUrl(props.shareUrl ?? ''),
    server,
    room,
    board,
    tokenHash: hashOf(typeof props.token === 'string' ? props.token : typeof props.token),
    seed: props.seed === seed ? seed : undefined,
    // A contest's attempt must not be spent by a stray click.
    autoStart: checkBoolean('autoStart', props.autoStart ?? defaults.autoStart ?? false) && !board,
    autoFocus: checkBoolean('autoFocus', props.autoFocus ?? false),
    difficulty,
    theme: checkChoice('theme', props.theme ?? 'dark', THEMES),
    layout: checkChoice('layout', props.layout ?? 'auto', LAYOUTS),
    muted: checkBoolean('muted', props.muted ?? false),
    storageKey: prefix && !isSandboxed() ? prefix : null,
    keys: checkKeys(defaults.keys, props.keys ?? {}),
    messages: mergeMessages(
      { ...SHARED_MESSAGES, ...defaults.messages },
      Object.fromEntries(messages),
    ),
  };
}
