import { rankOf } from '../../../../game/arkapong/campaign/boss.js';
import { isBad } from '../../../../game/arkapong/campaign/capsules.js';
import type { Boss, CampaignWorld } from '../../../../game/arkapong/campaign/world.js';
import type { BrickKind, CapsuleKind } from '../../../../game/arkapong/types.js';
import { TICKS_PER_SECOND } from '../../../../game/core/rules.js';
import type { TextGrid } from '../../../render/textGrid.js';
import { writeMultiplier } from '../drawFigure.js';
import { drawText } from '../drawText.js';
import type { BrickLook } from './drawBricks.js';
import { activePowers } from './painter.js';
import { brickColor, CAPSULE_SYMBOLS } from './symbols.js';

const CHARACTERS: Partial<Record<BrickKind, string>> = {
  steel: '#',
  explosive: '*',
  sliding: '|',
  splitter: 'Y',
  wind: '~',
};

/** A brick is two rows of two. */
export function brickText({ kind, capsule, hitsLeft, shade }: BrickLook): string {
  if (capsule) return CAPSULE_SYMBOLS[capsule].letter.repeat(2);
  if (kind === 'portal') return '@&%'.charAt(shade).repeat(2);
  return kind === 'plain' ? '[]' : (CHARACTERS[kind] ?? String(hitsLeft)).repeat(2);
}

export function capsuleText(kind: CapsuleKind): string {
  const { letter } = CAPSULE_SYMBOLS[kind];
  return isBad(kind) ? `!${letter}!` : `(${letter})`;
}

/** Its face as the player sees it: 8 by 6, or 6 by 8 in a turned arena. */
function bossLines({ act }: Boss, isTurned: boolean): string[] {
  const mouth = { prowl: '=', windUp: '!', gasp: ' ' }[act];
  return isTurned
    ? [
        '^    ^',
        '/    \\',
        '|O  O|',
        '|    |',
        '|WWWW|',
        `|${mouth.repeat(4)}|`,
        '|MMMM|',
        '\\/  \\/',
      ]
    : ['^      ^', '/ OO OO\\', '|  WWWWW', `|   ${mouth.repeat(4)}`, '|  MMMMM', '\\_/  \\_/'];
}

function writeBoss(boss: Boss, grid: TextGrid): void {
  const [x, y] = [Math.round(boss.x), Math.round(boss.y)];
  bossLines(boss, grid.isTurned).forEach((line, row) => {
    if (!grid.isTurned) return grid.write(x, y + row, line, 'violet', true);
    [...line].forEach((character, column) =>
      grid.write(x + row, y + boss.height - 1 - column, character, 'violet', true),
    );
  });
  if (boss.act === 'gasp')
    for (let row = 0; row < boss.height; row++)
      grid.write(x + boss.width, y + row, grid.isTurned ? '^' : '<', 'yellow');
  const health = Math.ceil((boss.width * boss.health) / rankOf(boss).health);
  grid.write(x, y - 2, '='.repeat(health).padEnd(boss.width, '-'), 'red');
}

/** The campaign in characters, for the `terminal` theme. */
export function drawCampaignText(world: CampaignWorld, grid: TextGrid): void {
  const { columns, rows, seeker, boss } = world;
  writeMultiplier(world, grid);
  activePowers(world).forEach(([power, ticks], row) => {
    const { letter, color } = CAPSULE_SYMBOLS[power];
    grid.write(columns - 14, row + 1, `${letter}${Math.ceil(ticks / TICKS_PER_SECOND)}`, color);
  });
  if (world.powers.shield) for (let y = 0; y < rows; y++) grid.write(columns - 1, y, ':', 'blue');
  for (const brick of world.bricks) {
    if (brick.isHidden) continue;
    const [x, y] = [Math.round(brick.x), Math.round(brick.y)];
    const isSolid = brick.kind !== 'portal' && brick.kind !== 'steel';
    for (const row of [y, y + 1])
      grid.write(x, row, brickText(brick), brickColor(brick, world.scenery), isSolid);
  }
  if (boss) writeBoss(boss, grid);
  for (const { kind, x, y } of world.capsules) {
    grid.write(x - 1, y, capsuleText(kind), CAPSULE_SYMBOLS[kind].color);
  }
  for (const { x, y } of world.bolts) grid.write(x, y, grid.isTurned ? '|' : '-', 'yellow');
  if (seeker) grid.write(seeker.x, seeker.y, '+', 'yellow');
  drawText(world, grid);
}
