import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DOCS } from '../manual.ts';

const read = (path) => readFileSync(path, 'utf8');

test.each(['not-found.html', 'Display.tsx', 'Bot.tsx'])(
  'the manual has the recipe %s just as its story shows it',
  (file) => expect(read('docs/guides/recipes.md')).toContain(read(`stories/recipes/${file}`)),
);

test.each(['rules.js', 'rules.test.js', 'snake.js', 'main.jsx', 'server.js'])(
  'the manual has the Snake’s %s just as the example does',
  (file) => expect(read('docs/guides/own-game.md')).toContain(read(`examples/snake/${file}`)),
);

test('the manual names every type of event', () => {
  const unions = read('docs/reference/api-record.txt')
    .match(/^type \w+Event = .*/gm)
    .join();
  const types = unions.match(/(?<=type: )[^;]+/g).flatMap((names) => names.match(/\w+/g));
  const manual = read('docs/reference/events.md');
  expect(types.length).toBeGreaterThan(50);
  expect(types.filter((type) => !manual.includes(`\`${type}\``))).toEqual([]);
});

const PAGES = [...['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md'], ...DOCS];

const anchorsIn = (path) =>
  read(path)
    .match(/(?<=^#+ ).+/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = read(page).match(/(?<=\]\()[^):]+(?=\))|(?<=<img src=")[^"]+/g) ?? [];
  const isBroken = (link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the changelog leads with the version of both packages', () => {
  const versions = ['package.json', 'server/package.json'].map(
    (path) => JSON.parse(read(path)).version,
  );
  const [newest] = read('CHANGELOG.md').match(/(?<=^## ).+/m);
  expect(versions).toEqual([newest, newest]);
  const named = PAGES.flatMap((page) => read(page).match(/[\d.]+(?=\.tgz)/g) ?? []);
  expect(named.filter((version) => version !== newest)).toEqual([]);
});
