/** Each game's public types, for the entries that serve every game. */
import type { ArkapongEvent } from './game/arkapong/events.js';
import type * as Arkapong from './game/arkapong/types.js';
import type * as MazeChase from './game/maze-chase/types.js';
import type { MazeChaseEvent } from './game/maze-chase/world.js';
import type * as RollABall from './game/roll-a-ball/types.js';
import type { RollABallEvent } from './game/roll-a-ball/world.js';
import type { GameEventDetail } from './store/types.js';

export interface Games {
  arkapong: {
    state: Arkapong.ArkapongState;
    input: Arkapong.ArkapongInput;
    setup: Arkapong.ArkapongSetup;
    command: Arkapong.ArkapongCommand;
    event: ArkapongEvent;
  };
  'maze-chase': {
    state: MazeChase.MazeChaseState;
    input: MazeChase.MazeChaseInput;
    setup: MazeChase.MazeChaseSetup;
    command: { type: 'playOn' };
    event: MazeChaseEvent;
  };
  'roll-a-ball': {
    state: RollABall.RollABallState;
    input: RollABall.RollABallInput;
    setup: RollABall.RollABallSetup;
    command: never;
    event: RollABallEvent;
  };
}

/** What `onEvent` is told by any game. Its `game` tells which events there can be. */
export type AnyEventDetail = {
  [Id in keyof Games]: GameEventDetail<Games[Id]['event'], Id>;
}[keyof Games];

/** A controller for any game. As a method's, its parameter may be typed for just the game that it plays. */
export type AnyController = {
  control(
    state: Games[keyof Games]['state'],
    game: keyof Games,
  ): Games[keyof Games]['input'] | undefined;
}['control'];
