/** Fills in a message's values. The syntax is the part of ICU's that needs no quoting. */

export type Values = Readonly<Record<string, string | number | readonly number[]>>;

/** How a language writes values. */
export interface Grammar {
  /** The plural category of a number, such as `one` or `other`. */
  pluralOf(count: number): string;
  write(value: Values[string]): string;
}

/** With no language named, numbers are bare digits. */
export const PLAIN_ENGLISH: Grammar = {
  pluralOf: (count) => (count === 1 ? 'one' : 'other'),
  write: (value) =>
    typeof value === 'object' ? value.join(', ').replace(/, (?=\d+$)/, ' & ') : String(value),
};

/** `{name}`, or `{name, plural, one {# star} other {# stars}}`. */
const PLACEHOLDER = /\{(\w+)(?:\s*,\s*plural\s*,((?:\s*=?\w+\s*\{[^{}]*\})+)\s*)?\}/g;
const FORM = /(=?\w+)\s*\{([^{}]*)\}/g;

/** A placeholder that has no value is left as it is. */
export function fillIn(template: string, values: Values = {}, grammar = PLAIN_ENGLISH): string {
  return template.replace(PLACEHOLDER, (whole, name: string, plural?: string) => {
    if (!Object.hasOwn(values, name)) return whole;
    const value = values[name] as Values[string];
    const text = grammar.write(value);
    if (!plural) return text;
    const forms = new Map(Array.from(plural.matchAll(FORM), ([, when, form]) => [when, form]));
    const form =
      forms.get(`=${value}`) ?? forms.get(grammar.pluralOf(Number(value))) ?? forms.get('other');
    return form?.split('#').join(text) ?? whole;
  });
}

export const placeholdersOf = (template: string): string[] => [
  ...new Set(Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name as string)),
];
