/** Reads mazes and levels as people paste and save them. */
import { fillIn } from './template.js';

type Messages = Readonly<Record<string, string>>;
type Values = Readonly<Record<string, string | number>>;

/** A line that is not blank, trimmed, with its place in the text as it was written. */
export interface Line {
  text: string;
  number: number;
  indent: number;
}

export const splitLines = (text: string): string[] =>
  text.replace(/^\ufeff/, '').split(/\r\n|[\n\r\u0085\u2028\u2029]/);

export const linesOf = (text: string): Line[] =>
  splitLines(text)
    .map((raw, index) => ({ text: raw.trim(), number: index + 1, indent: raw.search(/\S/) }))
    .filter((line) => line.text);

export const BLANK_NAMES = { 'problem.tab': 'a tab', 'problem.space': 'a space' };

/** How a message names a character. */
function nameOfCharacter(character: string, messages: Messages): string | undefined {
  if (character === '\t') return messages['problem.tab'];
  if (character === ' ') return messages['problem.space'];
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  // An invisible or control character would garble the message.
  if (/[\p{C}\s]/u.test(character)) return `U+${code}`;
  return /^[!-~]$/.test(character) ? `"${character}"` : `"${character}" (U+${code})`;
}

/** A problem's values as its message shows them. */
export const shownValues = (values: Values, messages: Messages): Values =>
  'character' in values
    ? { ...values, character: nameOfCharacter(String(values.character), messages) ?? '' }
    : values;

/** Something that is wrong with a text. `line` and `column` count from 1, if it has a place. */
export interface Problem {
  /** An error keeps it from loading. With a warning it loads, but plays badly. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** The name and values of that message, with which it can be said in another language. */
  readonly wording?: { readonly name: string; readonly values: Values };
  readonly line?: number;
  readonly column?: number;
}

/** Returns a function that makes a `Problem` from the name of one of `messages`. */
export const errorsFrom =
  <Name extends string>(messages: Record<Name, string>) =>
  (name: Name, values: Values = {}): Problem => ({
    severity: 'error',
    message: fillIn(messages[name], shownValues(values, BLANK_NAMES)),
    wording: { name, values },
  });

export const placeAt = (line: Line, offset: number, problem: Problem): Problem => ({
  ...problem,
  line: line.number,
  column: line.indent + offset + 1,
});

/** Thrown when the text of the setting `name` has an error. */
export class TextError extends Error {
  constructor(
    name: string,
    readonly problem: Problem,
  ) {
    const { message, line, column } = problem;
    super(`${name}${line ? `, line ${line}, column ${column}` : ''}: ${message}.`);
  }
}
