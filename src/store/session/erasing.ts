/** The confirmations for removing stored data. Each names what would go. */
import { createTranslator } from '../config/translate.js';
import { storedIds } from '../profile/documents.js';
import type { DocumentName } from '../profile/format.js';
import { profileFor } from '../profile/profile.js';
import type { Embed } from './embed.js';
import type { EmbedState } from './state.js';

/** How many there are of each kind, by the name of its message. */
type Counts = Record<string, number>;

const countStored = ({ config: { storageKey } }: EmbedState, stem: DocumentName): number =>
  storageKey === null ? 0 : storedIds(storageKey, stem).length;

function linesOf({ config }: EmbedState, counts: Counts): string[] {
  const t = createTranslator(config.messages);
  return Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [t(kind, { count })] : []));
}

/** All that is stored only with the player's consent. */
const earnedOf = (state: EmbedState): Counts => ({
  'loss.scores': state.profile.rows.length,
  'loss.progress': state.profile.awards.length,
  'loss.saves': countStored(state, 'save:'),
  'loss.unreadable': Number(state.profile.hasStorageError),
});

export const eraseLosses = (state: EmbedState): string[] =>
  linesOf(state, {
    ...earnedOf(state),
    'loss.drawings': countStored(state, 'draft:'),
    'loss.settings': Object.keys(state.profile.preferences).length,
  });

/** `erase` is the caller's, since a server's keys may have to go with the rest. */
export function confirmErase({ store, confirm }: Embed, erase: () => void): void {
  const state = store.getState();
  const text = createTranslator(state.config.messages)('eraseQuestion');
  confirm({ text, losses: eraseLosses(state), answers: { eraseSure: erase } });
}

/** Withdraws the consent to keep scores. */
export function confirmForget({ store, confirm }: Embed): void {
  const state = store.getState();
  const t = createTranslator(state.config.messages);
  confirm({
    text: t('forgetQuestion'),
    losses: linesOf(state, earnedOf(state)),
    note: countStored(state, 'draft:') > 0 ? t('drawingsStay') : undefined,
    answers: { forgetSure: () => profileFor(state.config.storageKey).keepScores(false) },
  });
}

/** It asks only about keys. Any other setting is one click to make again. */
export function confirmReset({ store, confirm, changeSettings }: Embed): void {
  const state = store.getState();
  confirm({
    text: createTranslator(state.config.messages)('resetQuestion'),
    losses: linesOf(state, {
      'loss.keys': Object.keys(state.profile.preferences.keys ?? {}).length,
    }),
    answers: { resetSure: () => changeSettings((profile) => profile.resetPreferences()) },
  });
}
