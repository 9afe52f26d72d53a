/** The editor's grid has one character a cell. A brick with a colour, a capsule or a trick gets one from Unicode's private area. */
import { BRICKS, EMPTY, LAYER_NAMES, LAYERS } from '../../../../game/arkapong/campaign/legend.js';
import type { Cell } from '../../../../game/arkapong/import/write.js';

const FIRST_CODE = 0xe000;

const KINDS = Object.keys(BRICKS)
  .filter((brick) => !BRICKS[brick]?.capsule)
  .join('');
const DIGITS = [KINDS, ...LAYER_NAMES.map((name) => EMPTY + LAYERS[name])];
const COUNT = DIGITS.reduce((count, { length }) => count * length, 1);

/** It leaves out what the brick cannot have. */
export function pack({ brick, colours = EMPTY, capsules = EMPTY, tricks = EMPTY }: Cell): string {
  const spec = BRICKS[brick];
  if (!spec || spec.kind === 'portal') return brick;
  const [kind, own] = spec.capsule ? ['o', brick] : [brick, EMPTY];
  const capsule = spec.strength && capsules !== EMPTY ? capsules : own;
  if (colours === EMPTY && tricks === EMPTY && capsule === own) return brick;
  const code = [kind, colours, capsule, tricks].reduce((sum, character, place) => {
    const digits = DIGITS[place] as string;
    return sum * digits.length + Math.max(0, digits.indexOf(character));
  }, 0);
  return String.fromCharCode(FIRST_CODE + code);
}

export function unpack(cell: string): Cell {
  let code = cell.charCodeAt(0) - FIRST_CODE;
  if (!(code >= 0 && code < COUNT)) return { brick: cell };
  const [tricks, capsules, colours, brick = EMPTY] = DIGITS.toReversed().map((digits) => {
    const digit = digits[code % digits.length];
    code = Math.floor(code / digits.length);
    return digit;
  });
  return { brick, colours, capsules, tricks };
}
