import { TICKS_PER_SECOND } from '../../game/core/rules.js';

/** A number of ticks as minutes and seconds. */
export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The same with parts of a second, cut off as a stopwatch does. */
export function stopwatchText(ticks: number, decimals = 2): string {
  const part = ticks % TICKS_PER_SECOND;
  const digits = Math.floor((part * 10 ** decimals) / TICKS_PER_SECOND);
  return `${clockText(ticks - part)}.${String(digits).padStart(decimals, '0')}`;
}
