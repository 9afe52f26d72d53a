import type { ReactNode } from 'react';
import { seconds, TICKS_PER_SECOND } from '../../../game/core/rules.js';
import { clockText } from '../../../store/config/formats.js';
import { useSummary } from '../../../store/hooks/context.js';
import type { Summary } from '../../../store/session/model.js';
import { Stat } from '../../parts/stats.js';

const HURRY_SECONDS = 10;

/** Of a mode with a clock of its own. */
export interface TimedSummary extends Summary {
  readonly clock: number;
}

export const clockOf = ({ ticksLeft }: { ticksLeft: number }): number =>
  Math.ceil(ticksLeft / TICKS_PER_SECOND);

export function Clock(): ReactNode {
  const left = useSummary((summary: TimedSummary) => summary.clock);
  return (
    <Stat name="timeLeft">
      <span data-akp-color={left <= HURRY_SECONDS ? 'red' : undefined}>
        {clockText(seconds(left))}
      </span>
    </Stat>
  );
}
