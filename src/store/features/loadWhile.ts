import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import type { Config } from '../config/config.js';
import type { Shell } from '../shell/shell.js';

/**
 * Fetches a feature's code while `keyOf` gives a key, and connects it afresh when the key changes.
 * Nothing waits for it. After a failure, the next change of props or status tries again.
 */
export function loadWhile<Own extends Shell>(
  shell: Own,
  keyOf: (config: Config) => string | undefined,
  load: () => Promise<{ connect(shell: Own): Cleanup }>,
): Cleanup {
  let current: { key: string; close?: Cleanup } | undefined;

  function disconnect(): void {
    const last = current;
    current = undefined;
    last?.close?.();
  }

  function follow(): void {
    const key = keyOf(shell.store.getState().config);
    if (key === current?.key) return;
    disconnect();
    if (key === undefined) return;
    const own: NonNullable<typeof current> = (current = { key });
    load().then(
      ({ connect }) => current === own && (own.close = connect(shell)),
      () => current === own && disconnect(),
    );
  }

  follow();
  return combineCleanups(
    shell.store.subscribe(
      (now, before) => (now.config !== before.config || now.status !== before.status) && follow(),
    ),
    disconnect,
  );
}
