import { COLOR_NAMES, type ColorName } from '../../devices/palette.js';

/** The arena as characters, one to a cell. */
export interface TextGrid {
  /** The cells are shown a quarter turn clockwise. The characters in them stay upright. */
  readonly isTurned: boolean;
  /** Writes from the cell that holds the point, rightward. `solid` fills the cells with the colour. */
  write(x: number, y: number, text: string, color: ColorName, solid?: boolean): void;
}

/** A stretch of a row in one style. */
export interface Span {
  text: string;
  color: ColorName;
  solid: boolean;
}

const STYLE_LETTERS = 'abcdefghijklmn';

/**
 * Lets `draw` fill a grid, and returns its rows. A row is its characters followed by a letter for
 * each cell's style, so that an unchanged row is an equal string and React skips it.
 */
export function renderRows(
  { columns, rows, isTurned }: { columns: number; rows: number; isTurned: boolean },
  draw: (grid: TextGrid) => void,
): string[] {
  const [across, down] = isTurned ? [rows, columns] : [columns, rows];
  const cells = Array.from({ length: down }, () =>
    Array<string>(2 * across)
      .fill(' ')
      .fill('a', across),
  );
  draw({
    isTurned,
    write(x, y, text, color, solid) {
      const letter = STYLE_LETTERS.charAt(COLOR_NAMES.indexOf(color));
      [...text].forEach((character, offset) => {
        const [cellX, cellY] = [Math.floor(x) + offset, Math.floor(y)];
        const row = cells[isTurned ? cellX : cellY];
        const column = isTurned ? rows - 1 - cellY : cellX;
        if (!row || column < 0 || column >= across) return;
        row[column] = character;
        row[across + column] = solid ? letter.toUpperCase() : letter;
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
