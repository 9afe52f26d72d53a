import type { MazeChaseEngineTypes } from '../../../game/maze-chase/index.js';
import type { Phase } from '../../../game/maze-chase/world.js';
import { useSummary, type SummaryHook } from '../../../store/hooks/context.js';
import type { Summary } from '../../../store/session/model.js';

export interface MazeChaseSummary extends Summary {
  readonly level: number;
  readonly lastLevel: number;
  readonly phase: Phase;
  readonly bonusesEaten: readonly number[];
  readonly isVictory: boolean;
}

export interface MazeChaseTypes extends MazeChaseEngineTypes {
  summary: MazeChaseSummary;
}

export const useMazeSummary: SummaryHook<MazeChaseSummary> = useSummary;
