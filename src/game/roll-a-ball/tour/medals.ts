import { seconds } from '../../core/rules.js';
import type { Medal } from '../types.js';
import type { YardPlan } from '../yards/plan.js';

/** Best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;

export const medalFor = ({ medals }: YardPlan, ticks: number): Medal | null =>
  MEDALS.find((medal) => ticks <= seconds(medals[medal])) ?? null;
