import { fillIn, type Values } from '../../game/core/template.js';
import { formatsOf } from './formats.js';

export type Translate = (name: string, values?: Values) => string;

export type Messages = Readonly<Record<string, string>>;

/** A message that speaks of sides has a second form, for an arena that is turned a quarter. */
const TURNED = '.turned';

/** A site's text also stands in for our turned form of it, which may be in another language. */
export function mergeMessages(defaults: Messages, own: Messages): Messages {
  const turnedForms = Object.entries(own)
    .map(([name, text]) => [name + TURNED, text] as const)
    .filter(([name]) => Object.hasOwn(defaults, name));
  return { ...defaults, ...Object.fromEntries(turnedForms), ...own };
}

export const createTranslator =
  (messages: Messages, isTurned = false): Translate =>
  (name, values) =>
    fillIn(
      (isTurned ? messages[name + TURNED] : undefined) ?? messages[name] ?? name,
      values,
      formatsOf(messages.locale),
    );
