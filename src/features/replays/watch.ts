/** Opens a replay. The code that plays and shows it is fetched then. */
import { ReplayError } from '../../game/replay/replay.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { isWatching } from '../../store/session/state.js';
import { viewerStoreOf } from './viewer.js';

/** Shows a replay, from its text, a link, or what fetches it. The player's own game waits behind it. */
export function watch(
  shell: GameShell,
  source: string | (() => Promise<string>),
  { isUnasked = false } = {},
): void {
  if (!shell.makeWay()) return;
  // The table that it was opened from comes back when it closes.
  const isFromTable = shell.store.getState().sheet === 'highScores';
  const onClose = (): void => void (isFromTable && shell.openSheet('highScores'));
  shell.loader.load({
    subject: 'replay',
    onCancel: onClose,
    explain: (error) => (error instanceof ReplayError ? `replay.${error.code}` : undefined),
    async run(job) {
      const [{ openViewer }, text] = await Promise.all([
        import('./openViewer.js'),
        typeof source === 'string' ? source : source(),
      ]);
      return openViewer(shell, job, text, { isUnasked, onClose });
    },
  });
}

/** Makes what keeps a shell in step with its `replay` prop. */
export function replayPropFollower(shell: GameShell): () => void {
  const get = shell.store.getState;
  let shown = '';
  return () => {
    const [last, { replay }] = [shown, get().config];
    if (replay === last) return;
    shown = replay;
    if (replay) return watch(shell, replay, { isUnasked: true });
    const { viewer } = viewerStoreOf(shell).getState();
    if (viewer?.text !== last && get().loading?.subject !== 'replay') return;
    // An earlier one may still be on show under one that is loading.
    if (get().loading) shell.goBack();
    if (isWatching(get())) shell.goBack();
  };
}
