/** What the player would lose by each change to their stored data, in words. */
import type { Translate } from '../config/translate.js';
import { storedIds } from './documents.js';
import type { DocumentName } from './format.js';
import type { ProfileData } from './profile.js';

const countStored = (prefix: string | null, stem: DocumentName): number =>
  prefix === null ? 0 : storedIds(prefix, stem).length;

/** A line for each kind that there is any of. A kind is the name of its message. */
const linesOf = (counts: Record<string, number>, t: Translate): string[] =>
  Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [t(kind, { count })] : []));

/** What the player has earned: all that is stored only with their consent. */
export function earnedLosses(
  prefix: string | null,
  { rows, awards }: ProfileData,
  t: Translate,
): string[] {
  const counts = {
    'loss.scores': rows.length,
    'loss.progress': awards.length,
    'loss.saves': countStored(prefix, 'save:'),
  };
  return linesOf(counts, t);
}

export const hasDrawings = (prefix: string | null): boolean => countStored(prefix, 'draft:') > 0;

export function eraseLosses(prefix: string | null, profile: ProfileData, t: Translate): string[] {
  const counts = {
    'loss.drawings': countStored(prefix, 'draft:'),
    'loss.settings': Object.keys(profile.preferences).length,
    'loss.unreadable': Number(profile.hasStorageError),
  };
  return [...earnedLosses(prefix, profile, t), ...linesOf(counts, t)];
}

/** Any other setting is one click to make again. */
export const resetLosses = ({ preferences }: ProfileData, t: Translate): string[] =>
  linesOf({ 'loss.keys': Object.keys(preferences.keys ?? {}).length }, t);
