import type { ArkapongSetup } from './types.js';

/** The daily game, without its seed. */
export const daily = (): ArkapongSetup => ({ mode: 'survival' });
