import { GameElement } from './element.js';
import type {} from 'react';
import type {} from 'vue';
import type { ArkapongGameElement, ArkapongGameJsxProps, ArkapongGameSettings } from './types.js';

export type { ArkapongGameElement, ArkapongGameEventMap } from './types.js';

const TAG = 'arkapong-game';

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: ArkapongGameElement;
  }
}

// Types the attributes in Vue's templates. In a project without Vue it does nothing.
declare module 'vue' {
  interface GlobalComponents {
    [TAG]: new () => { $props: ArkapongGameSettings };
  }
}

// The same for React's JSX. It names none of React's types, which a project may not have.
declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so.
  namespace JSX {
    interface IntrinsicElements {
      [TAG]: ArkapongGameJsxProps<this>;
    }
  }
}

// A server has no registry, and a page may load this script twice.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, GameElement);
