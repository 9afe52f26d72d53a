/** Reads mazes and levels as people paste and save them. */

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

/** How a message names a character. */
export function nameOfCharacter(character: string): string {
  if (character === '\t') return 'a tab';
  if (character === ' ') return 'a space';
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  // An invisible or control character would garble the message.
  if (/[\p{C}\s]/u.test(character)) return `U+${code}`;
  return /^[!-~]$/.test(character) ? `"${character}"` : `"${character}" (U+${code})`;
}

/** Something that is wrong with a text. `line` and `column` count from 1, if it has a place. */
export interface Problem {
  /** An error keeps it from loading. With a warning it loads, but plays badly. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export const errorAt = (line: Line, offset: number, message: string): Problem => ({
  severity: 'error',
  message,
  line: line.number,
  column: line.indent + offset + 1,
});

/** Refuses the text of the setting `name`. */
export class TextError extends Error {
  constructor(
    name: string,
    readonly problem: Problem,
  ) {
    const { message, line, column } = problem;
    super(`${name}${line ? `, line ${line}, column ${column}` : ''}: ${message}.`);
  }
}
