/** Gives a shell its features: their first parts at once, and the rest when a player comes. */
import { createStore } from 'zustand/vanilla';
import { combineCleanups, listen } from '../../devices/listen.js';
import { hasGame } from '../session/state.js';
import type { ShellPlugin } from '../shell/plugin.js';
import type { Shell } from '../shell/shell.js';
import type { ShellState } from '../shell/state.js';
import { hasStoredData, storageWatcher } from '../storage/documents.js';
import { isGameShell, messagesOf, plugParts, type Feature, type FeatureParts } from './feature.js';

/** The rest of each feature, once any shell on the page has fetched it. */
const fetched = /* @__PURE__ */ createStore(() => new Map<string, FeatureParts>());

export async function fetchRest(features: readonly Feature[]): Promise<void> {
  const rests = await Promise.all(
    features.map(async ({ name, loadRest }) => [name, (await loadRest?.()) ?? {}] as const),
  );
  fetched.setState((known) => new Map([...known, ...rests]), true);
}

/** A screen is open that features add to. */
const showsScreen = (state: ShellState): boolean =>
  !!state.sheet || state.status === 'paused' || state.status === 'over';

function restLoader(shell: Shell, features: readonly Feature[]): ShellPlugin {
  const { store, setPage } = shell;
  let isInstalled = false;

  function installIfFetched(): void {
    const rests = fetched.getState();
    if (isInstalled || !features.every(({ name }) => rests.has(name))) return;
    isInstalled = true;
    for (const { name } of features) plugParts(shell, name, rests.get(name) as FeatureParts);
    setPage({ featureLoad: null });
    // Last, since it updates every text on show, and any later write would schedule each of them again.
    shell.addMessages(messagesOf(features.map(({ name }) => rests.get(name) as FeatureParts)));
  }

  function load({ isAwaited = false } = {}): void {
    const { featureLoad } = store.getState();
    if (isInstalled || (featureLoad && !featureLoad.retry)) return;
    setPage({ featureLoad: { isAwaited } });
    fetchRest(features).catch((cause: unknown) => {
      shell.warn(cause, '');
      const isMissed = hasStoredData(store.getState().config.storageKey);
      setPage({ featureLoad: { isMissed, retry: () => load() } });
    });
  }

  /** After a failure, only a new screen or the player's Try again fetches again. */
  const loadOnce = (): void => void (store.getState().featureLoad ?? load());
  if (isGameShell(shell)) shell.local.events.on('firstInput', loadOnce);

  return {
    feature: 'core',
    attach: (root) => listen(root, { pointerenter: loadOnce, keydown: loadOnce }),
    watchStorage(storageKey) {
      installIfFetched();
      if (hasStoredData(storageKey)) load({ isAwaited: true });
      else if (store.getState().config.server) loadOnce();
      return combineCleanups(
        fetched.subscribe(installIfFetched),
        storageWatcher(storageKey, (change) => change && loadOnce())(),
        store.subscribe((now, before) => {
          const hasMoved = now.sheet !== before.sheet || now.status !== before.status;
          const leavesTitle = hasGame(before) && before.phase === 'idle';
          if (hasMoved && (showsScreen(now) || leavesTitle)) load();
          else if (now.config.server !== before.config.server) loadOnce();
        }),
      );
    },
  };
}

export function installFeatures(shell: Shell, features: readonly Feature[]): void {
  for (const feature of features) plugParts(shell, feature.name, feature);
  const withRest = features.filter(({ loadRest }) => loadRest);
  if (withRest.length > 0) shell.plug(restLoader(shell, withRest));
}
