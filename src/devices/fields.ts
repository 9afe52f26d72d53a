import { listen, type Cleanup } from './listen.js';

/** A host's own fields, in a slot or as children, have no such `form`. */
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
