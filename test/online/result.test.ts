/** Who wins a room's match when players have left it. */
import { expect, test } from 'vitest';
import { Match } from '../../server/src/rooms/match.js';
import { classic, party } from '../../src/game/roll-a-ball/seats.js';
import { versus } from '../../src/game/arkapong/seats.js';
import { setupOf } from '../../src/online/roomProtocol.js';
import { outcomeOf, whoIsLeft, winnersOf } from '../../src/features/rooms/result.js';

test.each([
  ['nobody left', [5, 3, 1], [0], [], [0]],
  ['the leader left', [5, 1, 3], [0], [0], [2]],
  ['one of a tie left', [5, 5, 1], [0, 1], [0], [1]],
  ['the leader left a tie behind', [5, 2, 2], [0], [0], [1, 2]],
  ['everyone left', [5, 2], [0], [0, 1], []],
  ['it is not over', [5, 2], [], [0], []],
])('the winners when %s', (_, scores, winners, left, expected) => {
  const absences = scores.map((_, seat) => ({ hasLeft: left.includes(seat), botTicks: 0 }));
  expect(winnersOf({ scores, winners }, absences)).toEqual(expected);
});

test.each([
  ['arkapong', 'versus', versus],
  ['roll-a-ball', 'classic', classic],
  ['roll-a-ball', 'party', party],
])('in %s %s, a silent player has left, and one who stood still wins', (game, mode, rules) => {
  const setup = setupOf(rules, { mode, difficulty: 'hard', bots: 0 }, 2, 7);
  const match = new Match(game, rules, setup, [false, false]);
  while (!match.isOver) {
    match.receive(0, { stamp: match.tick, firstTick: 1, inputs: new Uint8Array() });
    match.advance();
  }
  const absences = [match.absenceOf(0, true), match.absenceOf(1, true)];
  expect(absences).toEqual([
    { hasLeft: false, botTicks: 0 },
    { hasLeft: true, botTicks: match.tick - 30 },
  ]);
  const byRules = rules.engine.outcome(match.recording.state, 0);
  expect(byRules.winners).toEqual([1]);
  expect(outcomeOf(byRules, 0, absences)).toEqual({ ...byRules, won: true, winners: [0] });
  expect(match.absenceOf(0, false).hasLeft).toBe(true);
});

test('a rematch knows when nobody is left, or only bots', () => {
  const [me, friend, bot] = ['me', 'friend', null].map((id) => ({ id, isAway: false }));
  const after = (played, seats) =>
    whoIsLeft({ id: 'me', match: { seats: played }, lobby: { seats } });
  expect(after([me, friend], [me, friend])).toBeUndefined();
  expect(after([me, bot], [me, bot])).toBeUndefined();
  expect(after([me, friend], [me])).toBe('nobody');
  expect(after([me, friend], [me, { ...friend, isAway: true }])).toBe('nobody');
  expect(after([me, friend, bot], [me, bot])).toBe('bots');
});
