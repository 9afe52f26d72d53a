import { useSyncExternalStore } from 'react';
import { listen } from '../src/devices/listen.js';

const subscribe = (hashchange: () => void): (() => void) => listen(window, { hashchange });

/** The part of the page's address from its `#`. A link that differs only there loads no new page. */
export const useHash = (): string => useSyncExternalStore(subscribe, () => location.hash);
