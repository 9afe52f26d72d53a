import type { RollABallEngineTypes } from '../../../../game/roll-a-ball/classic.js';
import type { World } from '../../../../game/roll-a-ball/world.js';
import type { Prediction } from '../../prediction.js';

/** Events that depend on a rival's input, or that carry the final scores. */
const UNFORESEEN = ['collisionWon', 'gameOver', 'roundOver'];

export const predictionOf = <State extends World>(): Prediction<RollABallEngineTypes<State>> => ({
  isForeseen: (event, seat) =>
    !UNFORESEEN.includes(event.type) && (!('player' in event) || event.player === seat),
  placesOf: ({ players }) => new Map(players.map(({ x, z }, seat) => [String(seat), [x, z]])),
  longestShift: 4,
  present: (world, confirmed, shifts) => ({
    ...world,
    winners: confirmed.winners,
    players: world.players.map((ball, seat) => {
      const [dx, dz] = shifts.get(String(seat)) ?? [0, 0];
      return {
        ...ball,
        x: ball.x + dx,
        z: ball.z + dz,
        score: confirmed.players[seat]?.score ?? 0,
      };
    }),
  }),
});
