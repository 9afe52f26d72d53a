import { TICKS_PER_SECOND } from '../../game/core/rules.js';
import { clockText } from '../../store/config/formats.js';

/** A number of ticks as minutes, seconds and parts of a second, cut off as a stopwatch does. */
export function stopwatchText(ticks: number, decimals = 2): string {
  const part = ticks % TICKS_PER_SECOND;
  const digits = Math.floor((part * 10 ** decimals) / TICKS_PER_SECOND);
  return `${clockText(ticks - part)}.${String(digits).padStart(decimals, '0')}`;
}
