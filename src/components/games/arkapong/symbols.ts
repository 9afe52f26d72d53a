import type { ColorName } from '../../../devices/palette.js';
import type { OptionName } from '../../../game/arkapong/options.js';
import type { BlockKind, Wind } from '../../../game/arkapong/types.js';

interface OptionSymbol {
  readonly icon: string;
  readonly color: ColorName;
}

/** An option has one symbol and one colour: on its toggle, in the info panel and on its block. */
export const OPTION_SYMBOLS: Record<OptionName, OptionSymbol> = {
  aiPaddle: {
    color: 'wall',
    icon: 'M5 9h14v11H5zM12 9V4M9.5 13.5v1.5M14.5 13.5v1.5M2 13v3M22 13v3',
  },
  curvedPaddles: { color: 'accent', icon: 'M19 3Q8 12 19 21zM5 11a1 1 0 1 0 .1 0z' },
  pointsBlocks: { color: 'yellow', icon: 'M12 3q1.5 7.5 9 9-7.5 1.5-9 9-1.5-7.5-9-9 7.5-1.5 9-9z' },
  growBlock: { color: 'green', icon: 'M12 3v18M7 8l5-5 5 5M7 16l5 5 5-5' },
  shrinkBlock: {
    color: 'red',
    icon: 'M12 2v7M7.5 4.5L12 9l4.5-4.5M12 22v-7M7.5 19.5L12 15l4.5 4.5',
  },
  splitterBlock: { color: 'orange', icon: 'M2 12h9l8-7M11 12l8 7M14 4h6v5M14 20h6v-5' },
  windBlock: { color: 'blue', icon: 'M4 8h11q3 0 3-2.5T15 3M2 12.5h20M6 17h7q3 0 3 2.3t-3 2.2' },
  muncher: {
    color: 'violet',
    icon: 'M3 20V10l1-6 4 3h8l4-3 1 6v10zM8.5 11v.5M15.5 11v.5M7 15l2.5 2 2.5-2 2.5 2 2.5-2',
  },
};

export const blockSymbol = (kind: BlockKind): OptionSymbol =>
  OPTION_SYMBOLS[kind === 'points' ? 'pointsBlocks' : (`${kind}Block` as const)];

export const WIND_ARROWS = {
  left: 'M20 12H4M10 6l-6 6 6 6',
  right: 'M4 12h16M14 6l6 6-6 6',
  up: 'M12 20V4M6 10l6-6 6 6',
  down: 'M12 4v16M6 14l6 6 6-6',
};

const TURNED_WINDS = {
  none: 'none',
  left: 'up',
  up: 'right',
  right: 'down',
  down: 'left',
} as const;

/** The way that the player sees the wind blow. */
export const windAsSeen = (wind: Wind, isTurned: boolean): Wind =>
  isTurned ? TURNED_WINDS[wind] : wind;

export const SIDE_COLORS = { left: 'leftPaddle', right: 'paddle' } as const;
