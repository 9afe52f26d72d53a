/** Hunt in a room. Each player steers one seat, which has a ring around it. */
import { createSeatControls } from '../../../../components/games/maze-chase/hunt/controls.js';
import { colorOf, type HuntTypes } from '../../../../components/games/maze-chase/hunt/model.js';
import { createRenderer } from '../../../../components/games/maze-chase/hunt/painter.js';
import { hunt as rules } from '../../../../game/maze-chase/seats.js';
import type { RoomModeDefinition } from '../../definition.js';

/** Events that depend on where a rival is. */
const UNFORESEEN = ['fireflyCaught', 'newFirefly', 'chaserCaught', 'gameOver'];

const hunt: RoomModeDefinition<HuntTypes> = {
  rules,
  colorOf,
  describe: () => [],
  prediction: {
    isForeseen: (event, seat) =>
      !UNFORESEEN.includes(event.type) && (event.type !== 'dash' || event.player === seat),
    placesOf: ({ runners }) => new Map(runners.map(({ x, y }, index) => [String(index), [x, y]])),
    extraLead: 3,
    longestShift: 3,
    present: (world, { scores, winners, handover }, shifts) => ({
      ...{ ...world, scores, winners, handover },
      runners: world.runners.map((runner, index) => {
        const [dx, dy] = shifts.get(String(index)) ?? [0, 0];
        return { ...runner, x: runner.x + dx, y: runner.y + dy };
      }),
    }),
  },
  adapt: (game, seat) => ({
    ...game,
    input: { ...game.input, createControls: () => createSeatControls(seat) },
    view: { ...game.view, createRenderer: (canvas) => createRenderer(canvas, (at) => at === seat) },
  }),
};

export const ROOM_MODES = { hunt };
