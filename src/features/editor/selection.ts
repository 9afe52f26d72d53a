/** A rectangle of cells that is lifted off the grid, to be moved, flipped or cleared. */
import { clamp, type Box, type Point } from '../../game/core/geometry.js';
import { widthOf } from './edits.js';
import type { Rows } from './format.js';

export interface Selection {
  readonly box: Box;
  readonly piece: Rows;
  /** The grid without the piece. What the piece passes over comes back when it moves on. */
  readonly under: Rows;
}

const paste = (rows: Rows, piece: Rows, { x, y }: Point): Rows =>
  rows.map((row, at) => {
    const part = piece[at - y];
    return part === undefined ? row : row.slice(0, x) + part + row.slice(x + part.length);
  });

/** From one corner to the opposite one. */
export function select(rows: Rows, from: Point, to: Point, floor: string): Selection {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const box = { x, y, width: Math.abs(from.x - to.x) + 1, height: Math.abs(from.y - to.y) + 1 };
  const piece = rows.slice(y, y + box.height).map((row) => row.slice(x, x + box.width));
  return {
    box,
    piece,
    under: paste(
      rows,
      piece.map(() => floor.repeat(box.width)),
      box,
    ),
  };
}

export const rowsWith = ({ under, piece, box }: Selection): Rows => paste(under, piece, box);

export const holds = ({ box }: Selection, { x, y }: Point): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** It stops at the grid's edge. */
export function moveBy(selection: Selection, step: Point): Selection {
  const { box, under } = selection;
  const x = clamp(box.x + step.x, 0, widthOf(under) - box.width);
  return {
    ...selection,
    box: { ...box, x, y: clamp(box.y + step.y, 0, under.length - box.height) },
  };
}

export const flipAcross = (selection: Selection): Selection => ({
  ...selection,
  piece: selection.piece.map((row) => [...row].reverse().join('')),
});

export const flipDown = (selection: Selection): Selection => ({
  ...selection,
  piece: selection.piece.toReversed(),
});

export const clear = (selection: Selection): Selection => ({ ...selection, piece: [] });
