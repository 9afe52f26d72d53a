import { listen, type Cleanup } from './listen.js';

/** Our fields are marked by this `form`. The host page's, in a slot or as children, are not. */
const OWN_FIELD = '[form=akp-none]';

function contain(event: Event): void {
  if ((event.target as Element).matches(OWN_FIELD)) event.stopPropagation();
}

/**
 * Keeps a host's form from hearing our fields. React listens above the root, so a field must use
 * `onInputCapture`. `textInput` is what React makes its `onBeforeInput` from.
 */
export const containFieldEvents = (root: HTMLElement): Cleanup =>
  listen(root, { beforeinput: contain, textInput: contain, input: contain, change: contain });
