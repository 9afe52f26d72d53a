import { TICKS_PER_SECOND } from '../../game/core/rules.js';

/** A number of ticks as minutes and seconds. */
export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
