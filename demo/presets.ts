import { optionsWhere } from '../src/game/arkapong/options.js';
import type { ArkapongOptions } from '../src/index.js';

export const LIVELY = optionsWhere((name) => name !== 'growBlock' && name !== 'shrinkBlock');

export const PRESETS: Record<string, ArkapongOptions> = {
  'Basic game': optionsWhere(() => false),
  Lively: LIVELY,
  'Everything on': optionsWhere(() => true),
};
