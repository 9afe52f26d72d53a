import { fold } from './geometry.js';

/** The sine of a share of a whole turn, from its series, since `Math.sin` differs between engines. */
export function sineOfTurn(turns: number): number {
  const angle = 2 * Math.PI * fold(turns, -0.25, 0.25);
  let sum = 1;
  for (let power = 11; power > 1; power -= 2)
    sum = 1 - (sum * angle * angle) / (power * (power - 1));
  return angle * sum;
}

export const cosineOfTurn = (turns: number): number => sineOfTurn(turns + 0.25);
