import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { cutName } from '../../../src/store/names.js';

const profanity = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** Invisible characters, which could otherwise hide a word from the filter. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

export const isProfane = (text: string): boolean =>
  profanity.hasMatch(text.normalize('NFKC').replace(UNSEEN, ''));

/** A name that the filter catches becomes anonymous, so that the score is not lost with it. */
export function cleanName(typed: string, isFiltered: boolean): string {
  const name = cutName(typed).trim().toWellFormed();
  return isFiltered && isProfane(name) ? '' : name;
}
