export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one row of the results, as Markdown. */
export function report(measure, result, target, isMet) {
  const verdict = target === undefined ? '' : isMet ? 'met' : 'missed';
  console.log(`| ${measure} | ${result} | ${target ?? ''} | ${verdict} |`);
}

export const printHeading = () => console.log('| Measure | Result | Target | |\n|---|---|---|---|');
