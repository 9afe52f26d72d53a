import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { Draft } from '../../src/features/editor/draft.js';
import { paint, resize } from '../../src/features/editor/edits.js';
import { FORMATS } from '../../src/features/editor/format.js';
import { judge } from '../../src/features/editor/arrivals.js';
import {
  clear,
  flipAcross,
  flipDown,
  moveBy,
  rowsWith,
  select,
} from '../../src/features/editor/selection.js';
import { readLink } from '../../src/features/editor/link.js';
import { htmlSnippet, reactSnippet } from '../../src/features/editor/snippets.js';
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
        const painted = format.withRows(
          text,
          0,
          paint(format, page.rows, { character, tool: 'paint' }, { x: 0, y: 0 }),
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
    paint(maze, ['P..', '...'], { character: 'P', mirrors: true, tool: 'fill' }, { x: 0, y: 1 }),
  ).toEqual(['_..', 'P..']);
});

test.each([
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
])('the sample still plays when resized by %i, %i', (across, down) => {
  const rows = resize(maze, maze.sample.split('\n'), across, down);
  expect([rows[0].length, rows.length]).toEqual([13 + across, 11 + down]);
  expect(maze.check(rows.join('\n'))).toEqual([]);
});

test('a fill does not follow a slip', () => {
  expect(
    paint(maze, ['.#'], { character: 'o', tool: 'fill' }, { x: 0, y: 0 }, { x: 1, y: 0 }),
  ).toEqual(['.#']);
});

test.each(FORMATS)('$game: painting keeps what was mistyped elsewhere', (format) => {
  const [page] = format.pagesOf('..!,..\n......');
  expect(
    paint(format, page.rows, { character: 'o', tool: 'paint' }, { x: 0, y: 0 }).join(),
  ).toContain('.!,.');
});

test('Replace all changes every tile of the kind that is pressed', () => {
  expect(paint(maze, ['.#.', '#.#'], { character: '_', tool: 'replace' }, { x: 0, y: 0 })).toEqual([
    '_#_',
    '#_#',
  ]);
});

test('a selection moves within the grid, and gives back what it passed over', () => {
  const held = select(['Po#.', 'G.#.', '####'], { x: 1, y: 1 }, { x: 0, y: 0 }, '_');
  const step = { x: 1, y: 0 };
  expect(
    [moveBy(moveBy(held, step), { x: 9, y: 9 }), flipAcross(held), flipDown(held), clear(held)].map(
      rowsWith,
    ),
  ).toEqual([
    ['__#.', '__Po', '##G.'],
    ['oP#.', '.G#.', '####'],
    ['G.#.', 'Po#.', '####'],
    ['__#.', '__#.', '####'],
  ]);
});

describe('levels of bricks', () => {
  const bricks = FORMATS.find(({ game }) => game === 'arkapong');
  const { set } = bricks;
  const painted = (text, character) =>
    bricks.withRows(
      text,
      0,
      paint(bricks, bricks.pagesOf(text)[0].rows, { character, tool: 'paint' }, { x: 1, y: 0 }),
    );

  test('stay in version 1 until one needs more, and then keep every layer', () => {
    expect(painted('oo', '3')).not.toContain('version');
    const cell = bricks.cellOf('3', { colours: '7', capsules: 'l', tricks: 'b' });
    const text = painted(painted('oo', cell), cell);
    expect(text).toMatch(/^version: 2\n\.3.*colours:\n\.7\ncapsules:\n\.l\ntricks:\n\.b$/s);
    expect([bricks.check(text), bricks.pagesOf(text)[0].rows[0][1]]).toEqual([[], cell]);
  });

  test('are reordered and given settings, and keep their version', () => {
    const titled = set.withSetting('par: 9\no\n---\nx', 1, 'title', ' Kite\n');
    expect(set.change(titled, (levels) => levels.toReversed())).toBe(
      'version: 2\ntitle: Kite\nx\n---\npar: 9\no',
    );
    expect(set.settingsOf(set.withSetting(titled, 0, 'par', ''), 0).par).toBeUndefined();
  });

  test.each([
    ['our maze', maze.sample, { format: maze, isForeign: false }],
    ['our bricks', bricks.sample, { format: bricks, isForeign: false }],
    [
      'a maze of X',
      'XXXXXXX\nX  P  X\nX X X X\nX    GX\nXXXXXXX',
      { format: maze, isForeign: true },
    ],
    ['digits', '0 0 0 0 0\n0 1 1 1 0\n0 1 2 1 0\n0 0 0 0 0', { format: bricks, isForeign: true }],
    [
      'a letter',
      'Dear all,\nsee you on Monday.',
      { refusal: { message: expect.stringContaining('no grid') } },
    ],
  ])('a file with %s goes to its own place', (_, text, arrival) => {
    for (const current of FORMATS) expect(judge(text, current, false)).toMatchObject(arrival);
  });
});

test('drawings are named, copied and deleted, and the list outlasts a reload', () => {
  const { storageKey } = fakeStorage();
  const reload = () => {
    const draft = new Draft(maze);
    draft.load(storageKey);
    return draft;
  };
  const draft = reload();
  draft.edit('#a');
  draft.rename('#a', 'First');
  draft.edit('#aa');
  draft.open('#b', 'File');
  draft.copy('#aa', 'Copy');
  draft.rename('#b', 'Second');
  expect(reload().drawings()).toEqual([
    { text: '#aa\n', name: 'Copy' },
    { text: '#b', name: 'Second' },
    { text: '#aa', name: 'First' },
  ]);
  draft.remove('#aa\n');
  draft.remove('#aa');
  expect(reload().drawings()).toEqual([{ text: '#b', name: 'Second' }]);
});

describe('a drawing is never lost', () => {
  let storageKey;
  beforeEach(() => void ({ storageKey } = fakeStorage()));
  function openTab() {
    const draft = new Draft(maze);
    draft.load(storageKey);
    return draft;
  }
  const textOf = (draft) => draft.store.getState().text;
  const afterUndo = (draft) => (draft.undo(), textOf(draft));

  test('to a link that is edited, and then opened again', () => {
    const first = openTab();
    first.edit('#mine');
    first.openLinked('#theirs', 7);
    first.edit('#changed');
    const next = openTab();
    next.openLinked('#theirs', 7);
    expect([textOf(next), afterUndo(next), afterUndo(next)]).toEqual([
      '#changed',
      '#theirs',
      '#mine',
    ]);
    const last = openTab();
    last.openLinked('#theirs', 7);
    expect(textOf(last)).toBe('#theirs');
  });

  test('to a file', () => {
    const first = openTab();
    first.edit('#mine');
    first.open('#file');
    expect(afterUndo(openTab())).toBe('#mine');
  });

  test.each(['#pasted', '', 'x'])('to %j typed or pasted over it', (typed) => {
    const first = openTab();
    first.edit('#all of mine');
    first.type(typed);
    expect(afterUndo(openTab())).toBe('#all of mine');
  });

  test('to a link that is still in the address after Undo, an edit and a reload', () => {
    const first = openTab();
    first.edit('#mine');
    first.openLinked('#theirs', 7);
    first.undo();
    first.edit('#mine too');
    const next = openTab();
    next.openLinked('#theirs', 7);
    expect(textOf(next)).toBe('#mine too');
    next.showLinked();
    expect([textOf(next), afterUndo(next)]).toEqual(['#theirs', '#mine too']);
  });

  test('to Undo that leads to an earlier drawing', () => {
    const first = openTab();
    first.edit('#mine');
    first.openLinked('#theirs', 7);
    first.edit('#changed');
    expect([afterUndo(first), afterUndo(first)]).toEqual(['#theirs', '#mine']);
    expect(afterUndo(openTab())).toBe('#changed');
  });

  test('to any number of files, or of later edits', () => {
    const texts = Array.from({ length: 12 }, (_, at) => `#${at}`);
    const first = openTab();
    for (const text of [...texts, '#last']) first.open(text);
    for (let step = 0; step < 300; step++) first.edit(`#last${step}`);
    expect(first.store.getState().past.map(({ text }) => text)).toEqual(
      expect.arrayContaining(texts),
    );
    expect(
      openTab()
        .store.getState()
        .past.map(({ text }) => text),
    ).toEqual(texts);
  });

  test('to Start over, without being counted first', () => {
    const draft = openTab();
    expect(draft.work()).toEqual({ hasCurrent: false, earlier: 0 });
    draft.openLinked('#theirs', 7);
    expect(draft.work()).toEqual({ hasCurrent: false, earlier: 0 });
    draft.edit('#mine');
    draft.open('#file');
    expect(draft.work()).toEqual({ hasCurrent: true, earlier: 1 });
    openTab().edit('#since the question');
    draft.startOver();
    expect(openTab().store.getState().past).toMatchObject([{ text: '#since the question' }]);
  });

  test('to full storage, without being known as unsaved', () => {
    ({ storageKey } = fakeStorage(10));
    const draft = openTab();
    expect(draft.hasUnsavedWork()).toBe(false);
    draft.edit('#mine');
    expect(draft.hasUnsavedWork()).toBe(true);
    draft.markExported();
    expect(draft.hasUnsavedWork()).toBe(false);
  });

  test('to another tab, until Start over', () => {
    const [one, other] = [openTab(), openTab()];
    one.edit('#one');
    other.edit('#other');
    const next = openTab();
    expect([textOf(next), afterUndo(next)]).toEqual(['#other', '#one']);
    next.startOver();
    expect(openTab().store.getState()).toMatchObject({ text: maze.sample, past: [] });
  });
});

// Both are as the first release of the editor wrote them.
test('a first-format link and draft open', () => {
  expect(readLink('#level=1_maze-chase_Uw7Qc1cGAA')).toEqual({ game: 'maze-chase', text: '#P.G#' });
  const { storage, storageKey } = fakeStorage();
  storage[`${storageKey}:v1:draft:maze-chase`] = '{"text":"#P.G#","link":7}';
  const draft = new Draft(maze);
  draft.load(storageKey);
  expect(draft.store.getState().text).toBe('#P.G#');
});

test('a draft that cannot be read is not written over', () => {
  const { storage, storageKey } = fakeStorage();
  const key = `${storageKey}:v1:draft:maze-chase`;
  storage[key] = '{';
  const draft = new Draft(maze);
  draft.load(storageKey);
  draft.edit('#');
  expect([storage[key], draft.store.getState().hasStorageError]).toEqual(['{', true]);
});

test('Erase removes drawings, and an open editor does not bring the earlier ones back', () => {
  const { storage, storageKey, profile, names } = fakeStorage();
  const draft = new Draft(maze);
  draft.load(storageKey);
  draft.edit('#mine');
  draft.open('#file');
  profile.erase();
  expect(names()).toEqual([]);
  draft.edit('#file too');
  expect(storage[`${storageKey}:v1:draft:maze-chase`]).not.toContain('#mine');
});

test('text stays text in the snippets', () => {
  const text = '`${alert(1)}\\"><b>&';
  const [, literal] = /const maze = (`.*`);/s.exec(reactSnippet(maze, text));
  expect(new Function(`return ${literal}`)().trim()).toBe(text);
  expect(htmlSnippet(maze, text)).toContain('\\&quot;><b>&amp;\n"></arkapong-game>');
});
