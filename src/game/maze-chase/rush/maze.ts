/** The maze of two halves, each of which is drawn anew once it has been cleared. */
import type { Point } from '../../core/geometry.js';
import { BARE, countOf, DOT, placesOf, STAR } from '../food.js';
import { HALVES } from './halves.js';
import { cutTrain } from './train.js';
import { newBat, trainOf, type RushWorld } from './world.js';

export const [COLUMNS, ROWS] = [23, 21];
/** The column of the lane between the halves, which never changes. */
export const MIDDLE = 11;
export const START = { x: MIDDLE + 0.5, y: 13.5 };
export const ROOST = { x: MIDDLE + 0.5, y: 1.5 };

/** A half that is drawn once the train is this long has a star. */
const TRAIN_FOR_STAR = 6;
const BONUS_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000];
const REDRAWS_PER_BONUS = 3;
const BED = 'z';

export const BARE_TILES = Array.from({ length: ROWS }, (_, y) =>
  y === 0 || y === ROWS - 1 ? '#'.repeat(COLUMNS) : `#${BARE.repeat(COLUMNS - 2)}#`,
);

/** Undefined in the middle lane. */
export function halfAt({ x }: Point): number | undefined {
  if (Math.floor(x) !== MIDDLE) return x < MIDDLE ? 0 : 1;
}

/** Every half has floor there. */
const nearestCrossing = ({ x, y }: Point): Point => ({
  x: 2 * Math.round((x - 1.5) / 2) + 1.5,
  y: 2 * Math.round((y - 1.5) / 2) + 1.5,
});

function withHalf(tiles: readonly string[], half: number, drawing: readonly string[]): string[] {
  return tiles.map((row, y) => {
    const line = drawing[y - 1];
    if (!line) return row;
    return half === 0
      ? `#${line}${row.slice(MIDDLE)}`
      : `${row.slice(0, MIDDLE + 1)}${[...line].reverse().join('')}#`;
  });
}

export function drawHalf(world: RushWorld, half: number, turn: number): void {
  const plan = HALVES[world.deck[turn % world.deck.length] as number] as string[];
  const hasStar =
    trainOf(world).length >= TRAIN_FOR_STAR &&
    placesOf(world.tiles, STAR).every((star) => halfAt(star) === half);
  const drawing = plan.map((row) => (hasStar ? row : row.replace(STAR, BARE)));
  const tiles = withHalf(world.tiles, half, drawing);
  world.tiles = tiles.map((row) => row.replaceAll(BED, BARE));
  world.layout = { columns: COLUMNS, rows: ROWS, cells: world.tiles.join('') };
  world.halfDots = world.halfDots.with(half, countOf(drawing, DOT));

  const isLeftBehind = (bat: RushWorld['chasers'][number]): boolean =>
    halfAt(bat) === half && (bat.job === 'asleep' || bat.job === 'waking');
  world.chasers = [
    ...world.chasers.filter((bat) => !isLeftBehind(bat)),
    ...placesOf(tiles, BED).map((bed) => newBat(world, 'asleep', bed)),
  ];
  for (const bat of world.chasers)
    if (bat.job === 'roamer' && halfAt(bat) === half) Object.assign(bat, nearestCrossing(bat));
  cutTrain(world);
}

/** Call it as the last dot of a half goes. */
export function offerBonus(world: RushWorld, half: number): void {
  const rank = Math.min(BONUS_POINTS.length - 1, Math.floor(world.redraws / REDRAWS_PER_BONUS));
  const place = { x: half === 0 ? COLUMNS - 5.5 : 5.5, y: 9.5 };
  world.bonuses = [...world.bonuses, { ...place, half, points: BONUS_POINTS[rank] as number }];
  world.events.push({ type: 'bonusShown', ...place });
}

export function redraw(world: RushWorld, half: number): void {
  // The first two of the deck began the game.
  drawHalf(world, half, 2 + world.redraws++);
  world.events.push({ type: 'redraw', half });
}
