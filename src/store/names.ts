const NAME_LENGTH = 12;
/** More than any twelve real characters take, and a bound on the work for a pasted novel. */
const NAME_CODE_UNITS = 400;

/** Cuts a name to `length` characters as a person counts them: a flag or a family is one. */
export function cutName(name: string, length = NAME_LENGTH): string {
  const text = name
    .trimStart()
    .slice(0, (length * NAME_CODE_UNITS) / NAME_LENGTH)
    .replace(/\p{Cc}/gu, ' ');
  let count = 0;
  for (const { index } of new Intl.Segmenter().segment(text))
    if (++count > length) return text.slice(0, index);
  return text;
}
