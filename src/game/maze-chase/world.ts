/** The whole state, private fields included. A tick changes a draft of it in place. */
import type { Generator } from '../core/random.js';
import type { Difficulty, Mutable } from '../core/rules.js';
import type { MazeChaseEvent } from './events.js';
import type { Layout } from './layout.js';
import type { MazeActor, MazeChaser, MazeChaseState } from './types.js';

export const ROLES = ['hunter', 'ambusher', 'flanker', 'drifter'] as const;

export type Actor = Mutable<MazeActor>;

export interface Chaser extends Mutable<MazeChaser> {
  /** At home, and not yet let out. */
  isWaiting: boolean;
  /** Kept apart from `mode`, because a chaser at home is frightened too. */
  isBlue: boolean;
  tunnelTicks: number;
}

export type { MazeChaseEvent };

/** Only in `play` does anyone move. The others last a set time. */
export type Phase = 'ready' | 'play' | 'lost' | 'clear';

/** What starts over with each life. */
export interface Life {
  phase: Phase;
  phaseTicks: number;
  player: Actor;
  chasers: Chaser[];
  /** The player stands still until the first turn. */
  isMoving: boolean;
  /** Ticks of play on the scatter and chase clock. */
  clock: number;
  frightTicks: number;
  /** Chasers caught since the last pellet. */
  catches: number;
  /** Dots toward letting the next chaser out. */
  houseDots: number;
  ticksWithoutDot: number;
  bonus: MazeChaseState['bonus'];
  bonusTicks: number;
}

/** What starts over with each level. */
export interface Level extends Life {
  layout: Layout;
  tiles: readonly string[];
  dotsLeft: number;
  hasLostLifeInLevel: boolean;
}

export interface World extends Mutable<Omit<MazeChaseState, keyof Level>>, Level, Generator {
  events: MazeChaseEvent[];
  difficulty: Difficulty;
  lastLevel: number;
  hasOwnMaze: boolean;
  /** The points of each of the latest bonus items eaten. */
  bonusesEaten: readonly number[];
}

/** Field by field, which is several times as fast as a spread. */
const copyOf = (chaser: Chaser): Chaser => ({
  role: chaser.role,
  x: chaser.x,
  y: chaser.y,
  direction: chaser.direction,
  mode: chaser.mode,
  target: chaser.target,
  isWaiting: chaser.isWaiting,
  isBlue: chaser.isBlue,
  tunnelTicks: chaser.tunnelTicks,
});

/** A copy that is safe to change: what it shares with the original is replaced, never edited. */
export const draftOf = (world: World): World => ({
  ...world,
  events: [],
  player: { x: world.player.x, y: world.player.y, direction: world.player.direction },
  chasers: world.chasers.map(copyOf),
});

export const isRoaming = ({ mode }: Chaser): boolean => mode !== 'home' && mode !== 'caught';

/** Undefined where the chasers share the house. */
export const homeOf = ({ layout }: World, { role }: Chaser): Layout['homes'][number] | undefined =>
  layout.homes[ROLES.indexOf(role)];
