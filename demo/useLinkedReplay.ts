import { useSyncExternalStore } from 'react';
import { listen } from '../src/devices/listen.js';

const subscribe = (hashchange: () => void): (() => void) => listen(window, { hashchange });

const read = (): string | undefined =>
  location.hash.startsWith('#replay=') ? location.hash : undefined;

/** The replay in the page's address, if any. A link that differs only there loads no new page. */
export const useLinkedReplay = (): string | undefined => useSyncExternalStore(subscribe, read);
