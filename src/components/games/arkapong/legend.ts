import type { BlockKind } from '../../../game/arkapong/types.js';
import type { Side } from '../../../game/arkapong/world.js';
import type { Illustration } from '../../render/illustration.js';
import { drawCreature } from './drawCreature.js';
import { drawBall, drawBlock, drawPaddle } from './drawPieces.js';
import { BLOCK_CHARACTERS, MUNCHER_FACES, paddleCharacter } from './drawText.js';
import { blockSymbol, SIDE_COLORS } from './symbols.js';

function block(kind: BlockKind): Illustration {
  const width = kind === 'points' ? 2 : 5;
  const line = BLOCK_CHARACTERS[kind].repeat(width);
  return {
    cells: 7.8,
    turns: true,
    paint: (brush) => drawBlock(brush, { kind, x: -width / 2, y: -1, width, height: 2 }),
    text: { lines: [line, line], color: blockSymbol(kind).color },
  };
}

const paddle = (side: Side, isCurved = false): Illustration => ({
  cells: 9,
  turns: true,
  paint: (brush) => drawPaddle(brush, side, { x: -0.5, y: -2.5, width: 1, height: 5 }, isCurved),
  text: {
    lines: [...paddleCharacter(side, isCurved, false).repeat(3)],
    turnedLines: [paddleCharacter(side, isCurved, true).repeat(3)],
    color: SIDE_COLORS[side],
  },
});

/** Each thing on the field, by the name of its message. */
export const createLegend = (): Record<string, Illustration> => ({
  ball: {
    cells: 5,
    paint: (brush) => drawBall(brush, { x: 0, y: 0 }),
    text: { lines: ['O'], color: 'ball' },
  },
  paddle: paddle('right'),
  aiPaddle: paddle('left'),
  curvedPaddles: paddle('right', true),
  pointsBlocks: block('points'),
  growBlock: block('grow'),
  shrinkBlock: block('shrink'),
  splitterBlock: block('splitter'),
  windBlock: block('wind'),
  muncher: {
    cells: 6.5,
    paint: (brush) => drawCreature(brush, 0, 0, { gaze: 0, gape: 0.7, time: 0 }),
    text: { lines: MUNCHER_FACES[0] ?? [], color: 'violet' },
  },
});
