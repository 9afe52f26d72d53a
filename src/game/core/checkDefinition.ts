/** Checks what is given to `defineRules`, and what is said to have come from it. */
import { checkEntries, checkFields, checkWholeNumber, refuse } from './check.js';
import type { GameRules, RulesDefinition } from './gameRules.js';
import { CLASSIC, DAILY, MAX_VERSION } from './rules.js';

/** The most that a replay's envelope holds. */
const MAX_ID_LENGTH = 40;
/** With the longest id and difficulty, a board's id stays within its 80 characters. */
const MAX_MODE_LENGTH = 24;
const MAX_ACTIONS = 16;

/** The picker stores its data as `arcade`, and a daily board's id begins with `daily`. */
const RESERVED_IDS = ['arcade', DAILY];
/** Every game has these keys already. */
const RESERVED_ACTIONS = ['pause', 'restart', 'quit', 'mute'];
const SHARED_SETUP_FIELDS = ['seed', 'difficulty', 'mode'];

const REQUIRED_FUNCTIONS = ['create', 'step'] as const;
const OPTIONAL_FUNCTIONS = ['autopilot', 'outcome', 'apply', 'recreate'] as const;
// No spread here: a bundler cannot drop one, and would keep it in every game's first load.
// prettier-ignore
const MODE_FIELDS = ['version', 'actions', 'create', 'step', 'autopilot', 'outcome', 'codec', 'apply', 'setupFields', 'recreate'];

function checkSlug(name: string, value: unknown, longest: number, reserved: string[]): void {
  if (typeof value !== 'string' || value.length > longest || !/^[a-z][a-z\d-]*$/.test(value))
    refuse(name, value, `1 to ${longest} lower-case letters, digits or hyphens, a letter first`);
  if (reserved.includes(value)) refuse(name, value, `none of ${reserved.join(', ')}`);
}

function checkNames(name: string, list: unknown, reserved: string[]): string[] {
  if (!Array.isArray(list)) refuse(name, list, 'a list of names');
  for (const [index, each] of list.entries()) {
    const place = `${name}[${index}]`;
    if (typeof each !== 'string' || !/^[a-z][\w-]{0,31}$/i.test(each))
      refuse(place, each, '1 to 32 letters, digits, hyphens or underscores, a letter first');
    if (reserved.includes(each)) refuse(place, each, `none of ${reserved.join(', ')}`);
    if (each in Object.prototype) refuse(place, each, 'a name that a plain object does not have');
    if (list.indexOf(each) < index) refuse(place, each, 'unlike the names before it');
  }
  return list as string[];
}

function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, value, 'a function');
}

/** The fields that a game and a mode share. `path` goes before each name in a message. */
function checkPlay(path: string, definition: Omit<RulesDefinition, 'id'>): void {
  const { version, actions, codec, setupFields = [] } = definition;
  checkWholeNumber(`${path}version`, version, 1, MAX_VERSION);
  const { length } = checkNames(`${path}actions`, actions, RESERVED_ACTIONS);
  checkWholeNumber(`${path}actions.length`, length, 1, MAX_ACTIONS);
  for (const name of REQUIRED_FUNCTIONS) checkFunction(path + name, definition[name]);
  for (const name of OPTIONAL_FUNCTIONS) {
    if (definition[name] !== undefined) checkFunction(path + name, definition[name]);
  }
  checkNames(`${path}setupFields`, setupFields, SHARED_SETUP_FIELDS);
  if (codec === undefined) return;
  checkFields(`${path}codec`, codec, ['pack', 'unpack']);
  checkFunction(`${path}codec.pack`, codec.pack);
  checkFunction(`${path}codec.unpack`, codec.unpack);
}

/** Goes by shape, since the rules may come from another copy of this library. */
export function checkGameRules(name: string, value: unknown): GameRules {
  const rules = value as Partial<GameRules> | null | undefined;
  const functions = [rules?.create, rules?.step, rules?.apply, rules?.outcome, rules?.codec?.pack];
  const isWhole = functions.every((each) => typeof each === 'function');
  if (!isWhole || typeof rules?.hasAutopilot !== 'boolean' || !rules.modes || !rules.older)
    refuse(name, value, 'what defineRules returns');
  checkSlug(`${name}.id`, rules.id, MAX_ID_LENGTH, RESERVED_IDS);
  return rules as GameRules;
}

function checkOlder({ id, version, older = [], modes = {} }: RulesDefinition): void {
  if (!Array.isArray(older)) refuse('older', older, 'a list of what defineRules returns');
  const versions = new Set<number>();
  for (const [index, each] of older.entries()) {
    const place = `older[${index}]`;
    const rules = checkGameRules(place, each);
    if (rules.id !== id) refuse(`${place}.id`, rules.id, `"${id}"`);
    if (rules.version >= version) refuse(`${place}.version`, rules.version, `below ${version}`);
    if (versions.has(rules.version))
      refuse(`${place}.version`, rules.version, 'unlike the versions before it');
    versions.add(rules.version);
    for (const [name, mode] of Object.entries(rules.modes)) {
      const current = Object.hasOwn(modes, name) ? modes[name] : undefined;
      if (!current) refuse(`modes.${name}`, current, `kept for the replays of ${place}`);
      const newest = current.version ?? version;
      checkWholeNumber(`modes.${name}.version`, newest, mode.version, MAX_VERSION);
    }
  }
}

/** Throws an error that names the bad field and what is allowed. */
export function checkDefinition(definition: RulesDefinition): void {
  checkFields('the rules', definition, ['id', ...MODE_FIELDS, 'modes', 'older']);
  const { id, version, actions, modes = {} } = definition;
  checkSlug('id', id, MAX_ID_LENGTH, RESERVED_IDS);
  checkPlay('', definition);
  for (const [name, mode] of checkEntries('modes', modes)) {
    checkSlug('A name in modes', name, MAX_MODE_LENGTH, [CLASSIC, DAILY]);
    const given = Object.fromEntries(checkFields(`modes.${name}`, mode, MODE_FIELDS));
    checkPlay(`modes.${name}.`, { version, actions, ...given } as RulesDefinition);
  }
  checkOlder(definition);
}
