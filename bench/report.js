export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one row of the results, as Markdown. */
export const report = (measure, result, target, isMet) =>
  console.log(`| ${measure} | ${result} | ${target} | ${isMet ? 'met' : 'missed'} |`);

export const printHeading = () => console.log('| Measure | Result | Target | |\n|---|---|---|---|');
