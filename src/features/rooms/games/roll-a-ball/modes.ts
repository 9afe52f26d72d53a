/** The classic game and the party in a room. Each player steers one ball, which has a marker over it. */
import { createSeatControls } from '../../../../components/games/roll-a-ball/controls.js';
import type { RollABallTypes } from '../../../../components/games/roll-a-ball/model.js';
import { SEAT_COLORS } from '../../../../components/games/roll-a-ball/seats.js';
import { yardName } from '../../../../components/games/roll-a-ball/yards/model.js';
import type { SeatedRules } from '../../../../game/core/seats.js';
import type { RollABallEngineTypes } from '../../../../game/roll-a-ball/classic.js';
import { classic, party } from '../../../../game/roll-a-ball/seats.js';
import type { World } from '../../../../game/roll-a-ball/world.js';
import type { RoomModeDefinition } from '../../definition.js';
import { predictionOf } from './prediction.js';

const roomModeOf = <State extends World>(
  rules: SeatedRules<RollABallEngineTypes<State>>,
): RoomModeDefinition<RollABallTypes<State>> => ({
  rules,
  prediction: predictionOf<State>(),
  colorOf: (seat) => SEAT_COLORS[seat] ?? 'text',
  describe: ({ level }, t) =>
    level && rules.choices.includes('level') ? [yardName({ level }, t)] : [],
  adapt: (game, seat) => ({
    ...game,
    input: { ...game.input, createControls: () => createSeatControls(seat) },
    text: {
      ...game.text,
      controlsMessage: ({ device }) => (device === 'keys' ? 'roll-a-ball.keys.1' : undefined),
    },
    view: {
      ...game.view,
      createRenderer(canvas, shell) {
        const renderer = game.view.createRenderer(canvas, shell);
        return {
          ...renderer,
          draw: (frame, options) => renderer.draw({ ...frame, ownSeat: seat }, options),
        };
      },
    },
  }),
});

export const ROOM_MODES = {
  classic: roomModeOf(classic),
  party: roomModeOf(party),
};
