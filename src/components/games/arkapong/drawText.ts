import type { ColorName } from '../../../devices/palette.js';
import { muncherAt } from '../../../game/arkapong/muncher.js';
import { paddleBox } from '../../../game/arkapong/paddles.js';
import { WIND_DIRECTIONS } from '../../../game/arkapong/wind.js';
import { SIDES, type Side, type World } from '../../../game/arkapong/world.js';
import type { Box } from '../../../game/core/geometry.js';
import { seconds } from '../../../game/core/rules.js';
import type { TextGrid } from '../../render/textGrid.js';
import { routeOf } from './drawMuncher.js';
import { blockSymbol, SIDE_COLORS, windAsSeen } from './symbols.js';

export const BLOCK_CHARACTERS = { points: '$', grow: '+', shrink: '-', splitter: 'Y', wind: '~' };
const WIND_CHARACTERS = { none: '', left: '<', right: '>', up: '^', down: 'v' };
export const MUNCHER_FACES = [
  ['/oo\\', '|WW|', '/  \\'],
  ['/oo\\', '|==|', '|  |'],
];
const MUNCHER_WARNING = ['.--.', ':!!:', "'--'"];
/** These read downward in a turned arena, and their last line is on the left. */
const TURNED_FACES = [
  ['\\oW\\', '- W ', '/oW/'],
  ['\\o=|', '- = ', '/o=|'],
];
const TURNED_WARNING = [".::'", '-!!-', ".::'"];
const WIND_SPACING = 7;

export function paddleCharacter(side: Side, isCurved: boolean, isTurned: boolean): string {
  const [flat, left, right] = isTurned ? '=un' : '|)(';
  return (isCurved ? { left, right }[side] : flat) as string;
}

function drawWindText({ wind, tick, columns, rows }: World, grid: TextGrid): void {
  const direction = WIND_DIRECTIONS[wind];
  const character = WIND_CHARACTERS[windAsSeen(wind, grid.isTurned)];
  const drift = Math.floor(tick / seconds(0.25)) % WIND_SPACING;
  for (let x = 3 - WIND_SPACING; x < columns + WIND_SPACING; x += WIND_SPACING) {
    for (let y = 3 - WIND_SPACING; y < rows + WIND_SPACING; y += WIND_SPACING) {
      grid.write(x + direction.x * drift, y + direction.y * drift, character, 'blue');
    }
  }
}

/** The arena in characters, for the `terminal` theme. */
export function drawText(world: World, grid: TextGrid): void {
  const stamp = ({ x, y }: Box, lines: string[], color: ColorName, solid: boolean): void =>
    lines.forEach((line, row) =>
      grid.write(Math.round(x), Math.round(y) + row, line, color, solid),
    );
  const fill = (box: Box, character: string, color: ColorName): void =>
    stamp(box, Array<string>(box.height).fill(character.repeat(box.width)), color, true);

  const { muncher, visit, tick } = world;
  drawWindText(world, grid);
  for (const { x, y } of visit ? routeOf(world, visit) : []) grid.write(x, y, '·', 'violet');
  for (const block of world.blocks) {
    fill(block, BLOCK_CHARACTERS[block.kind], blockSymbol(block.kind).color);
  }
  for (const side of SIDES) {
    const character = paddleCharacter(side, world.options.curvedPaddles, grid.isTurned);
    fill(paddleBox(world, side), character, SIDE_COLORS[side]);
  }

  const [faces, warning] = grid.isTurned
    ? [TURNED_FACES, TURNED_WARNING]
    : [MUNCHER_FACES, MUNCHER_WARNING];
  if (muncher) {
    stamp(muncher, faces[Math.floor(tick / seconds(0.4)) % 2] ?? [], 'violet', true);
  } else if (visit) {
    stamp(muncherAt(world, visit, visit.arrivalTick), warning, 'violet', false);
  }
  for (const { x, y } of world.balls) grid.write(x, y, 'O', 'ball', true);
}
