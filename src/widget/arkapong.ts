import { GameElement } from './element.js';
import type { ArkapongGameElement } from './types.js';

export type { ArkapongGameElement, ArkapongGameEventMap } from './types.js';

const TAG = 'arkapong-game';

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: ArkapongGameElement;
  }
}

// A server has no registry, and a page may load this script twice.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, GameElement);
