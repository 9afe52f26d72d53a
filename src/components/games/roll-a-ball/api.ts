import { checkWholeNumber } from '../../../game/core/check.js';
import { CLASSIC } from '../../../game/core/rules.js';
import { MAX_PLAYERS } from '../../../game/roll-a-ball/create.js';
import type {
  RollABallInput,
  RollABallSetup,
  RollABallState,
} from '../../../game/roll-a-ball/types.js';
import type { RollABallEvent } from '../../../game/roll-a-ball/world.js';
import type { ModeOf } from '../../../games.js';
import { keepAsJson } from '../../../store/config/config.js';
import type { GameResult } from '../../../store/types.js';
import type { GameApi } from '../../definition.js';
import type { PlayProps } from '../../root/props.js';
import type { PresetHandle, PresetProps } from '../preset.js';
import { ROLL_A_BALL_KEYS } from './controls.js';
import type { RollABallMessageName } from './messages.js';
import type { RollABallTypes } from './model.js';
import type { PARTY_MESSAGES } from './party/messages.js';
import type { TOUR_MESSAGES } from './tour/messages.js';

/** `score` and `won` are player 1's. `winners` are indexes into `scores`. */
export type RollABallResult = GameResult & Required<Pick<GameResult, 'scores' | 'winners'>>;

export interface RollABallProps
  extends
    PresetProps<
      RollABallMessageName | keyof (typeof TOUR_MESSAGES & typeof PARTY_MESSAGES),
      keyof typeof ROLL_A_BALL_KEYS,
      RollABallResult,
      ModeOf<'roll-a-ball'>
    >,
    PlayProps<RollABallState, RollABallInput, RollABallEvent> {
  /** How many play at first, 1 to 3. Read once; the title screen changes it later. */
  defaultPlayers?: number;
  /** The level that the tour or a party starts in, 1 to 12. If left out, the tour's is 1 and a party's any. */
  level?: number;
}

/** What Roll a Ball's `ref` holds. */
export type RollABallHandle = PresetHandle<RollABallState>;

export const api: GameApi<RollABallTypes> = {
  readSetup: ({ defaultPlayers }: RollABallProps) => ({
    players: checkWholeNumber('defaultPlayers', defaultPlayers ?? 1, 1, MAX_PLAYERS),
  }),
  readModeSetups: ({ level }: RollABallProps, { players }) => ({
    tour: { level: keepAsJson(level) },
    party: { level: keepAsJson(level), players },
  }),
  element: {
    readSetup: ({ players }: RollABallSetup) => ({ players }),
    live: ['players'],
    applySetup(shell, { players }) {
      for (const mode of [CLASSIC, 'party'])
        shell.prepare({ setup: { players: players ?? 1 } }, mode);
    },
  },
};
