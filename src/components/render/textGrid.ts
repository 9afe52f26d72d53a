import { COLOR_NAMES, type ColorName } from '../../devices/palette.js';

/** The arena as characters, one to a cell. */
export interface TextGrid {
  /** Writes from the cell that holds the point, rightward. `solid` fills the cells with the colour. */
  write(x: number, y: number, text: string, color: ColorName, solid?: boolean): void;
}

/** A stretch of a row in one style. */
export interface Span {
  text: string;
  color: ColorName;
  solid: boolean;
}

const STYLE_LETTERS = 'abcdefghij';

/**
 * Lets `draw` fill a grid, and returns its rows. A row is its characters followed by a letter for
 * each cell's style, so that an unchanged row is an equal string and React skips it.
 */
export function renderRows(
  columns: number,
  rows: number,
  draw: (grid: TextGrid) => void,
): string[] {
  const cells = Array.from({ length: rows }, () =>
    Array<string>(2 * columns)
      .fill(' ')
      .fill('a', columns),
  );
  draw({
    write(x, y, text, color, solid) {
      const row = cells[Math.floor(y)];
      const letter = STYLE_LETTERS.charAt(COLOR_NAMES.indexOf(color));
      [...text].forEach((character, offset) => {
        const column = Math.floor(x) + offset;
        if (!row || column < 0 || column >= columns) return;
        row[column] = character;
        row[columns + column] = solid ? letter.toUpperCase() : letter;
      });
    },
  });
  return cells.map((row) => row.join(''));
}

export function spansOf(row: string): Span[] {
  const styles = row.slice(row.length / 2);
  return [...styles.matchAll(/(.)\1*/g)].map(({ 0: letters, index }) => ({
    text: row.slice(index, index + letters.length),
    color: COLOR_NAMES[STYLE_LETTERS.indexOf(letters.charAt(0).toLowerCase())] as ColorName,
    solid: letters !== letters.toLowerCase(),
  }));
}
