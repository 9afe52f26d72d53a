import { samplesIn } from '../../manual.ts';

/** Takes a page's code blocks in order, and throws if they are not just the ones expected. */
function read<Name extends string>(page: string, languages: RegExp, wanted: Record<Name, string>) {
  const blocks = samplesIn(page).filter(({ language }) => languages.test(language));
  const found = blocks.map(({ language }) => language).join(', ');
  const expected = Object.values(wanted).join(', ');
  if (found !== expected) {
    throw new Error(
      `The snippets in ${page} are ${found}, but the tests run ${expected}. ` +
        'Name each one in test/installs/support/snippets.ts, and run it in a test.',
    );
  }
  const named = Object.keys(wanted).map((name, index) => [name, blocks[index].code]);
  return Object.fromEntries(named) as Record<Name, string>;
}

export const readme = read('README.md', /^(tsx|html)$/, { html: 'html', react: 'tsx' });

export const firstSteps = read('docs/get-started.md', /.*/, {
  installTarball: 'sh',
  installFromGit: 'sh',
  copyWidget: 'sh',
  page: 'html',
});

export const guide = read('docs/guides/embedding.md', /.*/, {
  react: 'tsx',
  lazy: 'tsx',
  next: 'tsx',
  copyWidget: 'sh',
  html: 'html',
  jestConfig: 'json',
  iframe: 'html',
  corsHeader: 'http',
  policyHeader: 'http',
  policyStyles: 'css',
  sizing: 'html',
});

export const headersOf = (snippet: string): Record<string, string> =>
  Object.fromEntries([...snippet.matchAll(/^(.+?): (.+)$/gm)].map((match) => match.slice(1)));

export const recipes = read('docs/guides/recipes.md', /.*/, {
  notFound: 'html',
  display: 'tsx',
  bot: 'tsx',
});

export const replayGuide = read('docs/reference/replays.md', /^js$/, { check: 'js', record: 'js' });
