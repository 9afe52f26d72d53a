/** Reads mazes and levels as people paste and save them. */

/** A line that is not blank, trimmed, with its place in the text as it was written. */
export interface Line {
  text: string;
  number: number;
  indent: number;
}

export const linesOf = (text: string): Line[] =>
  text
    .replace(/^\ufeff/, '')
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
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
