import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');

test.each(['Contest.tsx', 'contestRoute.js', 'not-found.html', 'Display.tsx', 'Bot.tsx'])(
  'the manual has the recipe %s just as its story shows it',
  (file) => expect(read('docs/recipes.md')).toContain(read(`stories/recipes/${file}`)),
);

test('the manual names every type of event', () => {
  const unions = read('docs/api-record.txt')
    .match(/^type \w+Event = .*/gm)
    .join();
  const types = unions.match(/(?<=type: )[^;]+/g).flatMap((names) => names.match(/\w+/g));
  const manual = read('docs/events.md');
  expect(types.length).toBeGreaterThan(50);
  expect(types.filter((type) => !manual.includes(`\`${type}\``))).toEqual([]);
});
