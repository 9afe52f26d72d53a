import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../../scripts/setup.js';

/** Takes a page's code blocks in order, and throws if they are not just the ones expected. */
function read<Name extends string>(page: string, languages: RegExp, wanted: Record<Name, string>) {
  const text = readFileSync(join(projectRoot, page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].filter(([, language]) =>
    languages.test(language),
  );
  const found = blocks.map(([, language]) => language).join(', ');
  const expected = Object.values(wanted).join(', ');
  if (found !== expected) {
    throw new Error(
      `The snippets in ${page} are ${found}, but the tests run ${expected}. ` +
        'Name each one in test/installs/support/snippets.ts, and run it in a test.',
    );
  }
  const named = Object.keys(wanted).map((name, index) => [name, blocks[index][2]]);
  return Object.fromEntries(named) as Record<Name, string>;
}

export const readme = read('README.md', /^(tsx|html)$/, { react: 'tsx', html: 'html' });

export const guide = read('docs/embedding.md', /.*/, {
  installTarball: 'sh',
  installFromGit: 'sh',
  react: 'tsx',
  next: 'tsx',
  copyWidget: 'sh',
  html: 'html',
  jestConfig: 'json',
  iframe: 'html',
  corsHeader: 'http',
  policyHeader: 'http',
  sizing: 'html',
});

export const headersOf = (snippet: string): Record<string, string> =>
  Object.fromEntries([...snippet.matchAll(/^(.+?): (.+)$/gm)].map((match) => match.slice(1)));

export const recipes = read('docs/recipes.md', /.*/, {
  contest: 'tsx',
  contestRoute: 'js',
  notFound: 'html',
  display: 'tsx',
  bot: 'tsx',
});

export const replayGuide = read('docs/replays.md', /^js$/, { check: 'js', record: 'js' });
