/** The confirmations for removing stored data. Each names what would go. */
import { createTranslator } from '../../store/config/translate.js';
import type { Shell } from '../../store/shell/shell.js';
import type { ShellState } from '../../store/shell/state.js';
import { storedIds } from '../../store/storage/documents.js';
import type { DocumentName } from '../../store/storage/keys.js';
import { preferencesFor } from '../../store/storage/preferences.js';
import { profileFor } from './profile.js';

/** How many there are of each kind, by the name of its message. */
type Counts = Record<string, number>;

const countStored = ({ config: { storageKey } }: ShellState, stem: DocumentName): number =>
  storageKey === null ? 0 : storedIds(storageKey, stem).length;

function linesOf({ config }: ShellState, counts: Counts): string[] {
  const t = createTranslator(config.messages);
  return Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [t(kind, { count })] : []));
}

const hasStorageError = (prefix: string | null): boolean =>
  profileFor(prefix).store.getState().hasStorageError ||
  preferencesFor(prefix).store.getState().hasError;

/** All that is stored only with the player's consent. */
const earnedOf = (state: ShellState): Counts => ({
  'loss.scores': state.records.rows.length,
  'loss.progress': state.records.awards.length,
  'loss.saves': countStored(state, 'save:'),
  'loss.unreadable': Number(hasStorageError(state.config.storageKey)),
});

export const eraseLosses = (state: ShellState): string[] =>
  linesOf(state, {
    ...earnedOf(state),
    'loss.drawings': countStored(state, 'draft:'),
    'loss.settings': Object.keys(state.preferences).length,
  });

/** `erase` is the caller's, since a server's keys may have to go with the rest. */
export function confirmErase({ store, confirm }: Shell, erase: () => void): void {
  const state = store.getState();
  const text = createTranslator(state.config.messages)('eraseQuestion');
  confirm({ text, losses: eraseLosses(state), answers: { eraseSure: erase } });
}

/** Withdraws the consent to keep scores. */
export function confirmForget({ store, confirm }: Shell): void {
  const state = store.getState();
  const t = createTranslator(state.config.messages);
  confirm({
    text: t('forgetQuestion'),
    losses: linesOf(state, earnedOf(state)),
    note: countStored(state, 'draft:') > 0 ? t('drawingsStay') : undefined,
    answers: { forgetSure: () => profileFor(state.config.storageKey).keepScores(false) },
  });
}
