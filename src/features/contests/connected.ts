import type { Shell } from '../../store/shell/shell.js';
import type { BoardClient } from './client.js';

/** The games whose board's code has come, with their clients. */
export const connected = /* @__PURE__ */ new WeakMap<Shell, BoardClient>();
