import type { YardPlan } from '../plan.js';
import { LESSONS } from './lessons.js';
import { TRIALS } from './trials.js';

/** Replays depend on these. A change to a released one takes a new version of the rules. */
export const YARD_PLANS: readonly YardPlan[] = /* @__PURE__ */ LESSONS.concat(TRIALS);
