import type { ComponentType } from 'react';
import { onDemand } from '../ui/onDemand.js';
import type { SHEET_CONTENTS } from './sheets/index.js';

/** A shared sheet's content, fetched when it is first shown. */
export const loadSheet = (name: keyof typeof SHEET_CONTENTS): ComponentType =>
  onDemand(async () => (await import('./sheets/index.js')).SHEET_CONTENTS[name]);
