import type { Engines } from '../core/engine.js';
import { ascent } from './ascent/index.js';
import { campaign } from './campaign/index.js';
import { classic, type ArkapongEngineTypes } from './classic.js';
import { survival } from './survival/index.js';
import { versus } from './versus/index.js';

export const engines = {
  classic,
  survival,
  campaign,
  versus,
  ascent,
} satisfies Engines<ArkapongEngineTypes>;
