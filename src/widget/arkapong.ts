import { GameElement } from './element.js';
import type {} from 'react';
import type {} from 'vue';
import type {
  ArkapongBoardElement,
  ArkapongEditorElement,
  ArkapongGalleryElement,
  PartJsxProps,
  PartSettings,
} from './partTypes.js';
import { GAME_TAG } from './state.js';
import type { ArkapongGameElement, ArkapongGameJsxProps, ArkapongGameSettings } from './types.js';

export type {
  ArkapongBoardElement,
  ArkapongEditorElement,
  ArkapongGalleryElement,
} from './partTypes.js';
export type { ArkapongGameElement, ArkapongGameEventMap } from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'arkapong-game': ArkapongGameElement;
    'arkapong-board': ArkapongBoardElement;
    'arkapong-editor': ArkapongEditorElement;
    'arkapong-gallery': ArkapongGalleryElement;
  }
}

// Types the attributes in Vue's templates. In a project without Vue it does nothing.
declare module 'vue' {
  interface GlobalComponents {
    'arkapong-game': new () => { $props: ArkapongGameSettings };
    'arkapong-board': new () => { $props: PartSettings<ArkapongBoardElement> };
    'arkapong-editor': new () => { $props: PartSettings<ArkapongEditorElement> };
    'arkapong-gallery': new () => { $props: PartSettings<ArkapongGalleryElement> };
  }
}

// The same for React's JSX. It names none of React's types, which a project may not have.
declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so.
  namespace JSX {
    interface IntrinsicElements {
      'arkapong-game': ArkapongGameJsxProps<this>;
      'arkapong-board': PartJsxProps<ArkapongBoardElement, this>;
      'arkapong-editor': PartJsxProps<ArkapongEditorElement, this>;
      'arkapong-gallery': PartJsxProps<ArkapongGalleryElement, this>;
    }
  }
}

for (const tag of [GAME_TAG, 'arkapong-board', 'arkapong-editor', 'arkapong-gallery']) {
  // A server has no registry, and a page may load this script twice. Each tag needs a class of its own.
  if (globalThis.customElements && !customElements.get(tag))
    customElements.define(tag, class extends GameElement {});
}
