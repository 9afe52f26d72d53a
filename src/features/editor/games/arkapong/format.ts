import { drawBrick } from '../../../../components/games/arkapong/campaign/drawBricks.js';
import { CAMPAIGN_MESSAGES } from '../../../../components/games/arkapong/campaign/messages.js';
import { paintSprite, type Brush } from '../../../../components/render/brush.js';
import {
  BRICK_SIDE,
  BRICKS,
  EMPTY,
  LAYERS,
  MAX_GRID_SIDE,
  specOf,
} from '../../../../game/arkapong/campaign/legend.js';
import { check } from '../../../../game/arkapong/campaign/parse.js';
import { LEVEL_PROBLEMS } from '../../../../game/arkapong/campaign/problems.js';
import { readForeignLevels } from '../../../../game/arkapong/import/index.js';
import { isLbreakoutSet } from '../../../../game/arkapong/import/lbreakout.js';
import { checkImport } from '../../../../game/core/import/findGrids.js';
import type { Choices, EditorFormat, Rows } from '../../format.js';
import { pack, unpack } from './cells.js';
import { BRICK_EDITOR_MESSAGES } from './messages.js';
import { leastSize, pagesOf, withRows } from './pages.js';
import { set } from './set.js';

const SAMPLE = `....xx...xx....
...xxxx.xxxx...
...xxxx*xxxm...
...xx+xxxxxx...
....xxxxxxw....
.....xxxxx.....
......xlx......
.......x.......`;

/** The campaign's own name for a brick, unless the palette must tell several apart. */
function nameOf(character: string): string {
  const { kind, strength, shade, capsule } = BRICKS[character] ?? { kind: 'empty' };
  const own = `editor.${kind}${(kind === 'tough' ? strength : shade) || ''}`;
  return own in BRICK_EDITOR_MESSAGES ? own : `arkapong.${capsule ?? kind}`;
}

const choicesOf = (
  characters: string,
  none: string,
  labelOf: (character: string) => string,
): Choices => [
  [EMPTY, none],
  ...[...characters].map((character) => [character, labelOf(character)] as const),
];

const BOX = { x: 0, y: 0, width: BRICK_SIDE, height: BRICK_SIDE };
/** In the arena's cells, for a portal's glow. */
const MARGIN = 0.4;

/** Each kind of cell is drawn once, and then copied. A hidden brick is faint. */
function paint(brush: Brush, rows: Rows): void {
  const { context, projection } = brush;
  const small = { ...projection, cellPixels: projection.cellPixels / BRICK_SIDE };
  const images = new Map<string, ImageBitmap>();
  rows.forEach((row, y) =>
    [...row].forEach((character, x) => {
      const cell = unpack(character);
      const spec = specOf(cell.brick, cell);
      if (!spec) return character === EMPTY || brush.write('?', x + 0.5, y + 0.5, 0.8, 'red');
      const brick = { ...spec, ...BOX, hitsLeft: spec.strength, isHidden: false };
      const image =
        images.get(character) ??
        paintSprite(small, BOX, (sprite) => drawBrick(sprite, brick, 1), { margin: MARGIN });
      images.set(character, image);
      const side = image.width / projection.cellPixels;
      context.globalAlpha = spec.isHidden ? 0.3 : 1;
      context.drawImage(image, x + (1 - side) / 2, y + (1 - side) / 2, side, side);
    }),
  );
}

const isOwn = (text: string): boolean =>
  !check(text).some(({ wording }) => /stray|unknownSetting|too/.test(wording?.name ?? ''));

export const format: EditorFormat = {
  game: 'arkapong',
  prop: 'levels',
  mode: 'campaign',
  sample: SAMPLE,
  tools: [...'o.x+234#*|y~@&%wmsfclbenq'].map((character) => [character, nameOf(character)]),
  floor: EMPTY,
  extras: {
    colours: choicesOf(LAYERS.colours, 'editor.usual', (colour) => `editor.colour.${colour}`),
    capsules: choicesOf(LAYERS.capsules, 'editor.usual', nameOf),
    tricks: choicesOf(LAYERS.tricks, 'editor.none', (trick) => `editor.trick.${trick}`),
  },
  messages: { ...CAMPAIGN_MESSAGES, ...LEVEL_PROBLEMS, ...BRICK_EDITOR_MESSAGES },
  ...{ set, pagesOf, withRows, check, paint, isOwn },
  sizesOf: (page) => ({ least: leastSize(page), most: MAX_GRID_SIDE }),
  cellOf: (brick, extras) => pack({ brick, ...extras }),
  tileOf: (cell) => unpack(cell).brick,
  claims: (text) =>
    isLbreakoutSet(checkImport('levels', text)) || check(text).length === 0 ? 2 : 1,
  importText: readForeignLevels,
};
