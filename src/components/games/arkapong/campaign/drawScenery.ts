/** Each world's floor: a faint line drawing behind the play. */
import {
  DEFAULT_COLUMNS as COLUMNS,
  DEFAULT_ROWS as ROWS,
} from '../../../../game/arkapong/create.js';
import type { Brush } from '../../../render/brush.js';
import { sceneryColor } from './symbols.js';

const each = (count: number, path: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => path(index)).join('');

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;

function cog(x: number, y: number, radius: number, teeth: number): string {
  const corner = (index: number): string => {
    const [angle, reach] = [(index * Math.PI) / (2 * teeth), radius + (index % 4 < 2 ? 0.9 : 0)];
    return `${index ? 'L' : 'M'}${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
  };
  return `${each(4 * teeth, corner)}z${circle(x, y, radius / 3)}`;
}

/** As path data, in cells. */
const SCENERY: readonly (() => string)[] = [
  () =>
    `M0 23q9-5 19-1t29-3v8H0zM0 26q14-4 26-1.5T48 24v3H0z${circle(40, 5, 2.6)}` +
    'M27 5a1.5 1.5 0 0 1 2-2 2 2 0 0 1 3.6.4A1.2 1.2 0 0 1 33 5z',
  () => cog(41, 22, 6, 10) + cog(33.6, 14.6, 3, 6) + cog(5, 3, 5, 8),
  () =>
    `M22 27l13-15 2 1 2-1 9 11v4zM0 27l7-8 8 8z${circle(37, 8.5, 1.3)}${circle(39.5, 5.5, 1.8)}${circle(43.5, 3, 2.2)}`,
  () =>
    each(4, (row) => `M${-3 * row} ${18 + 2.5 * row}${'q3 2.4 6 0'.repeat(10)}V28H-9z`) +
    'M39 17l1-11h2l1 11zM39.6 5.4V4L41 3l1.4 1v1.4z',
  () =>
    circle(41, 22, 3.5) +
    'M35 24a6.3 1.4-18 1 0 12-4 6.3 1.4-18 1 0-12 4z' +
    each(
      26,
      (star) =>
        `M${(star * 36.23) % 48} ${(star * 15.38) % 27}l.12 .38.38 .12-.38 .12-.12 .38-.12-.38-.38-.12.38-.12z`,
    ),
];

export function drawScenery(
  brush: Brush,
  { scenery, columns, rows }: { scenery: number; columns: number; rows: number },
): void {
  const path = new Path2D(SCENERY[scenery - 1]?.());
  const color = sceneryColor(scenery);
  // It stays upright, as wide as the arena is shown, and stands on its lower edge.
  const scale = (brush.isTurned ? rows : columns) / COLUMNS;
  if (brush.isTurned) brush.context.transform(0, -scale, scale, 0, columns - ROWS * scale, rows);
  else brush.context.transform(scale, 0, 0, scale, 0, rows - ROWS * scale);
  brush.fill(color, 0.05, path);
  brush.stroke(color, 0.1, 0.22, path);
}
