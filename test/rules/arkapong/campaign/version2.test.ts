import { expect, test } from 'vitest';
import { arkapong } from '../../../../src/engine.js';
import { damageBrick } from '../../../../src/game/arkapong/campaign/bricks.js';
import { createRecorder, verifyReplay } from '../../../../src/replay.js';
import FIXTURE from '../../../fixtures/levels-v2.json';

const create = (levels, more?) => arkapong.create({ mode: 'campaign', levels, ...more });
const square = (cell, side) => Array(side).fill(cell.repeat(side)).join('\n');

test('the format’s sample reads and plays as it did', () => {
  const setup = { mode: 'campaign', levels: FIXTURE.text, seed: 5 };
  const recorder = createRecorder('arkapong', setup);
  while (!recorder.state.over) recorder.step(arkapong.autopilot(recorder.state));
  const { score, ticks, won, state } = verifyReplay(recorder.encode(), { game: 'arkapong', setup });
  expect({ score, ticks, won, columns: state.columns, rows: state.rows }).toEqual(FIXTURE.end);
});

test('a level that version 1 could hold is placed as it is there', () => {
  const level = '..o|\n.2@@\n...#';
  const [old, next] = [create(level), create(`${level}\nVersion = 2`)];
  expect({ ...next, plans: null }).toEqual({ ...old, plans: null });
});

test('an upright level has its top far from the paddle, and its left at the arena’s foot', () => {
  const { bricks } = create('version: 2\nupright: yes\n2o\n3.');
  const at = (strength) => bricks.find((brick) => brick.strength === strength);
  expect([at(2).x < at(3).x, at(2).y > at(1).y]).toEqual([true, true]);
});

test('the arena, the paddle and the ball’s speed grow with the grid, and shrink back', () => {
  const levels = `version: 2\n${square('.', 31)}\n${'*'.repeat(32)}\n---\no`;
  let state = create(levels, { lives: 99 });
  expect(state).toMatchObject({ columns: 106, rows: 65, paddles: { left: { length: 65 } } });
  expect(state.paddles.right.length).toBeCloseTo((5 * 65) / 27);
  while (state.level === 1) state = arkapong.step(state, arkapong.autopilot(state));
  expect(state).toMatchObject({ columns: 48, rows: 27 });
  expect(state.ballSpeed).toBeCloseTo(22);
});

test('a hit shows a hidden brick, and one that heals gets a hit back every four seconds', () => {
  let state = structuredClone(create('version: 2\n4\ntricks:\nb'));
  expect(state.bricks[0].isHidden).toBe(true);
  damageBrick(state, state.bricks[0], 2);
  const hits = [240, 480, 720].map((tick) => {
    while (state.tick < tick) state = arkapong.step({ ...state, balls: [], serveTick: Infinity });
    return state.bricks[0].hitsLeft;
  });
  expect([state.bricks[0].isHidden, hits]).toEqual([false, [3, 4, 4]]);
});

test.each([
  ['bricks that heal', `${square('4', 5)}\ntricks:\n${square('b', 5)}`],
  ['bricks behind steel', '#####\n#444#\n#####'],
])('a level of %s does not stall', (_, level) => {
  let state = create(`version: 2\nupright: yes\n${level}`, { lives: 99 });
  while (!state.over && state.tick < 36_000)
    state = arkapong.step(state, { aimY: state.balls[0]?.y });
  expect(state.won).toBe(true);
});

test('check gives every problem, each at its place', () => {
  const problems = arkapong.check(
    'version: 2\nupright: maybe\no!\ncolours:\n9\n---\n@\n---\n' + square('o', 33),
  );
  expect(
    problems.slice(0, 7).map(({ line, column, wording }) => [line, column, wording.name]),
  ).toEqual([
    [2, 10, 'levels.yesOrNo'],
    [3, 2, 'levels.stray'],
    [5, 1, 'levels.stray'],
    [7, 1, 'levels.oddPortal'],
    [7, 1, 'levels.unbreakable'],
    [41, 1, 'levels.tooTall'],
    [9, 33, 'levels.tooWide'],
  ]);
  expect(arkapong.check(square('!', 13).concat('\n---\n').repeat(50))).toHaveLength(100);
});

test.each(['title: A\no', '4', square('o', 14)])('version 1 still refuses %j', (text) => {
  expect(() => create(text)).toThrow(/^levels, line/);
  expect(arkapong.check(`version: 2\n${text}`)).toEqual([]);
});
