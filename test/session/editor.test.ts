import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDraft } from '../../src/components/editor/draft.js';
import { paint, withRows } from '../../src/components/editor/edits.js';
import { FORMATS } from '../../src/components/editor/format.js';
import { readLink } from '../../src/components/editor/link.js';
import { htmlSnippet, reactSnippet } from '../../src/components/editor/snippets.js';
import { fakeStorage } from './storage.ts';

const maze = FORMATS.find(({ game }) => game === 'maze-chase');

test.each(FORMATS)(
  '$game: its sample plays, and any text can be shown and painted on',
  (format) => {
    expect(format.check(format.sample)).toEqual([]);
    const texts = fc.string({
      unit: fc.constantFrom(...'#.oP@ \t\n\n\r?😀…', '---\n', 'par: 3\n'),
      maxLength: 25,
    });
    const [[character]] = format.tools;
    fc.assert(
      fc.property(texts, (text) => {
        fc.pre(text.length < 40);
        const [page] = format.pagesOf(text);
        const painted = withRows(
          text,
          page,
          paint(format, page.rows, { character }, { x: 0, y: 0 }),
        );
        expect(format.pagesOf(painted)[0].rows[0][0]).toBe(character);
        expect(format.pagesOf(painted)).toHaveLength(format.pagesOf(text).length);
        expect(format.check(painted)).toBeInstanceOf(Array);
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

test('painting the player moves it, and is never mirrored', () => {
  expect(
    paint(maze, ['P..', '...'], { character: 'P', mirrors: true, fills: true }, { x: 0, y: 1 }),
  ).toEqual(['_..', 'P..']);
});

// Both are as the first release of the editor wrote them.
test('a first-format link and draft open', () => {
  expect(readLink('#level=1_maze-chase_Uw7Qc1cGAA')).toEqual({ game: 'maze-chase', text: '#P.G#' });
  const { storage, storageKey } = fakeStorage();
  storage[`${storageKey}:v1:draft:maze-chase`] = '{"text":"#P.G#","link":7}';
  const draft = createDraft(maze);
  draft.load(storageKey);
  expect(draft.store.getState().text).toBe('#P.G#');
});

test('a draft that cannot be read is not written over, and the games’ Erase leaves drafts alone', () => {
  const { storage, storageKey, profile } = fakeStorage();
  const key = `${storageKey}:v1:draft:maze-chase`;
  storage[key] = '{';
  const draft = createDraft(maze);
  draft.load(storageKey);
  draft.edit('#');
  profile.erase();
  expect([storage[key], draft.store.getState().hasStorageError]).toEqual(['{', true]);
});

test('text stays text in the snippets', () => {
  const text = '`${alert(1)}\\"><b>&';
  const [, literal] = /const maze = (`.*`);/s.exec(reactSnippet(maze, text));
  expect(new Function(`return ${literal}`)().trim()).toBe(text);
  expect(htmlSnippet(maze, text)).toContain('\\&quot;><b>&amp;\n"></arkapong-game>');
});
