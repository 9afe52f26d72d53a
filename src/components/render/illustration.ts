import type { ColorName } from '../../devices/palette.js';
import type { Brush } from './brush.js';

/** A still drawing of something on the field, for Help or the picker. */
export interface Illustration {
  /** How many cells wide the picture is. It is two thirds as high. */
  readonly cells: number;
  /** Draws around the origin, which is the picture's centre. */
  paint(brush: Brush): void;
  /** Whether it is shown turned when the arena is. */
  readonly turns?: boolean;
  /** The same in the `terminal` theme. */
  readonly text?: {
    lines: readonly string[];
    turnedLines?: readonly string[];
    color: ColorName;
    isOutlined?: boolean;
  };
}
