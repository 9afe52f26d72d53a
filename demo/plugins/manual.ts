/** The README and `docs/` as pages of the site. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { projectRoot } from '../../scripts/setup.js';
import type { Files } from './generatedFiles.ts';

const read = (path: string): Buffer => readFileSync(join(projectRoot, path));

const filesIn = (folder: string): string[] =>
  readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => extname(name))
    .map((name) => `${folder}/${name}`);

/** The manual's files all lie in one folder, the README as its index. */
const nameOf = (path: string): string =>
  basename(path)
    .replace('README.md', 'index.md')
    .replace(/\.md(?=#|$)/, '.html');

const markdown = new Marked(gfmHeadingId());

const htmlOf = (text: string): string =>
  markdown
    .parse(text, { async: false })
    .replace(/(?<=<(?:a href|img src)=")(?!#|\w+:)[^"]+/g, nameOf);

/** The first column of the README's tables of pages, as headed lists. */
function contents(): string {
  const cells =
    read('README.md')
      .toString()
      .split('## Manual')[1]
      ?.match(/(?<=^\| )[^|-][^|]*/gm) ?? [];
  return htmlOf(
    cells.map((cell) => (cell.startsWith('[') ? `- ${cell}` : `\n**${cell.trim()}**\n`)).join('\n'),
  );
}

function pageOf(text: string, side = ''): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.+)/.exec(text)?.[1]}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../manual/manual.css">
<nav aria-label="Site"><a href="../">Play</a> <a href="../manual/#manual">Manual</a> <a href="../storybook/">Storybook</a></nav>
<main>${htmlOf(text)}</main>
${side && `<nav class="contents" aria-label="Pages">${side}</nav>`}
</html>`;
}

export function manualFiles(): Files {
  const side = contents();
  const paths = [
    ...['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'server/openapi.json'],
    'examples/contest/shop.js',
    ...filesIn('docs'),
  ];
  return {
    ...Object.fromEntries(
      paths.map((path) => [
        `manual/${nameOf(path)}`,
        path.endsWith('.md') ? pageOf(read(path).toString(), side) : read(path),
      ]),
    ),
    'manual/manual.css': `${read('demo/page.css')}\n${read('demo/manual.css')}`,
  };
}

/** Storybook is slow to build, so this stands in its place until `build:storybook` replaces it. */
export const storybookStandIn = (): Files => ({
  'storybook/index.html': pageOf(`# Storybook

This copy of the demo has no Storybook beside it. In a clone, \`npm run storybook\` serves it at
<http://localhost:6006>, and \`npm run build:site\` builds the demo with Storybook in this place.`),
});
