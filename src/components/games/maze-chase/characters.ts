/** What everyone and everything looks like. Outlines are path data. */
import type { ColorName } from '../../../devices/palette.js';
import type { ChaserRole } from '../../../game/maze-chase/types.js';

interface Bat {
  readonly color: ColorName;
  /** In the `terminal` theme. */
  readonly letter: string;
  /** The right half of its head and body, around the origin, in tenths of a tile. */
  readonly body: string;
  /** Its right wing. */
  readonly wing: string;
}

/** Ears and wings tell the four apart without colour: horns, saucers, a crest, and droops. */
export const BATS: Record<ChaserRole, Bat> = {
  hunter: {
    color: 'red',
    letter: 'R',
    body: 'M0-3.6H1.4L4.2-8.4Q5-4 4.6 0Q4 4 0 6.2z',
    wing: 'M3-1L9.5-5.5L10 3L7.6 1L6.2 4L4.6 2L3 3z',
  },
  ambusher: {
    color: 'violet',
    letter: 'I',
    body: 'M0-4H1A2.7 2.7 0 1 1 4.1-2.2A4.7 4.7 0 0 1 0 5z',
    wing: 'M3 0Q8-4.5 9.6 2.5Q7.8 1 6.8 3.6Q5 2 3 3.5z',
  },
  flanker: {
    color: 'green',
    letter: 'F',
    body: 'M0-9L1.3-4.6L3.6-6.2L3.3-3Q5.8 1 3 4.4Q1.6 5.4 0 5.4z',
    wing: 'M3-1L7-3L10.6 4.5L7 1.2L5.5 3L3 2.5z',
  },
  drifter: {
    color: 'orange',
    letter: 'A',
    body: 'M0-4.4H2Q6.6-6.6 7.4-1.6Q5.6-3 4.6-2.4Q7.4 5.6 0 5.8z',
    wing: 'M4 1Q8-1.5 9 3.6Q7.6 2.8 7 4.6Q5.6 3.4 4 4.5z',
  },
};

interface BonusItem {
  readonly name: string;
  readonly color: ColorName;
  readonly icon: string;
}

/** By their points. */
const BONUS_ITEMS: Record<number, BonusItem> = {
  100: {
    name: 'cherry',
    color: 'red',
    icon: 'M7 13a4 4 0 1 0 .1 0zM17 14a4 4 0 1 0 .1 0zM7 13Q9 6 15 3l2 11',
  },
  300: {
    name: 'strawberry',
    color: 'red',
    icon: 'M12 22Q3 15 4 10q1-4 8-3 7-1 8 3 1 5-8 12zM12 7V2M8 4l4 3 4-3M9 12h.1M15 12h.1M12 16h.1',
  },
  500: {
    name: 'orange',
    color: 'orange',
    icon: 'M12 6a8 8 0 1 0 .1 0zM12 6q1-4 6-4 0 4-6 4M15 16h.1M12 18h.1',
  },
  700: {
    name: 'apple',
    color: 'green',
    icon: 'M12 8C2 3 1 18 9 22l3-1 3 1c8-4 7-19-3-14zM12 8q0-4 3-6',
  },
  1000: {
    name: 'melon',
    color: 'green',
    icon: 'M2 8h20A10 11 0 0 1 2 8zM8 12h.1M12 14h.1M16 12h.1',
  },
  2000: {
    name: 'comet',
    color: 'blue',
    icon: 'M8 11a5 5 0 1 0 .1 0zM6 11.5L14 3M12 12l9-9M12.5 18L21 10',
  },
  3000: {
    name: 'bell',
    color: 'yellow',
    icon: 'M3 18q3-3 3-8a6 6 0 0 1 12 0q0 5 3 8zM10.5 21.5h3M12 4V2',
  },
  5000: {
    name: 'key',
    color: 'accent',
    icon: 'M12 2a4.5 4.5 0 1 0 .1 0zM12 11v11M12 21h5M12 17h4',
  },
};

export const bonusItem = (points: number): BonusItem => BONUS_ITEMS[points] as BonusItem;
