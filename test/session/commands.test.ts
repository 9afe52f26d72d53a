import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { createGameHandle } from '../../src/components/root/gameHandle.js';
import { OPTION_NAMES } from '../../src/game/arkapong/options.js';
import { DIFFICULTIES } from '../../src/game/core/rules.js';
import { GAMES } from '../../src/games.js';
import { mountShell, stateOf } from './support.ts';

/** Won in a second by going right, so that Play on is reached. */
const SHORT_MAZE = '##########\n#H-____P.#\n##########';

const PROPS = { 'maze-chase': { maze: SHORT_MAZE, lastLevel: 1 } };
const ACTIONS = ['up', 'down', 'left', 'right', 'jump', 'up2', 'right2'];
const unit = fc.double({ min: 0, max: 1, noNaN: true });

/** All that a player or a site can do to a mounted game. */
const deed = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant('advance'), fc.integer({ min: 0, max: 150 })) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('hold'), fc.constantFrom('right', ...ACTIONS)) },
  fc.tuple(fc.constant('point'), unit, unit),
  fc.tuple(fc.constant('call'), fc.constantFrom('pause', 'start', 'start', 'restart', 'quit')),
  { weight: 2, arbitrary: fc.constant(['call', 'resume']) },
  fc.tuple(fc.constant('digit'), fc.integer({ min: 0, max: 8 })),
  fc.tuple(fc.constant('setOptions'), fc.constantFrom(...OPTION_NAMES), fc.boolean()),
  fc.tuple(
    fc.constant('seat'),
    fc.array(fc.constantFrom('keyboard', 'bot'), { minLength: 1, maxLength: 3 }),
  ),
  fc.tuple(fc.constant('difficulty'), fc.constantFrom(...DIFFICULTIES)),
);

function perform(shell, [kind, a, b]) {
  const { game, inputs, store } = shell;
  const deeds = {
    advance: () => shell.advance(a, 0.5),
    hold: () => (inputs.held.clear(), inputs.held.set('key', a)),
    point: () => (inputs.pointer = { x: a, y: b, aspect: 1.6, isInside: true }),
    call: () => createGameHandle(shell)[a](),
    digit: () => game.input.shortcut?.(`Digit${a}`, shell)?.(),
    setOptions: () => createGameHandle(shell).setOptions?.({ [a]: b }),
    seat: () =>
      shell.prepare({ seats: a, setup: game.id === 'roll-a-ball' ? { players: a.length } : {} }),
    difficulty: () => shell.configure({ ...store.getState().config, difficulty: a }),
  };
  deeds[kind]();
}

test.each(GAMES)('$id: a run’s setup, inputs and commands give its state', async ({ id }) => {
  const game = await loadGame(id);
  const seen = new Set();

  fc.assert(
    fc.property(fc.integer(), fc.array(deed, { minLength: 30, maxLength: 60 }), (seed, deeds) => {
      // Through JSON, as a replay or a server would get them.
      let log = [];
      const logged = (method) => (state, argument) => {
        log.push(JSON.stringify([method, argument]));
        return game.rules[method](state, argument);
      };
      const rules = { ...game.rules, step: logged('step'), apply: logged('apply') };
      const shell = mountShell({ ...game, rules }, { seed, ...PROPS[id] });
      let run;
      let replayed;

      for (const each of [['call', 'start'], ...deeds]) {
        perform(shell, each);
        if (shell.store.getState().run !== run) {
          run = shell.store.getState().run;
          replayed = game.rules.create(JSON.parse(JSON.stringify(run.setup)));
        }
        for (const [method, argument] of log.map((line) => JSON.parse(line))) {
          replayed = game.rules[method](replayed, argument);
          seen.add(method === 'step' ? method : argument.type);
        }
        log = [];
        expect(stateOf(shell)).toEqual(replayed);
      }
    }),
    { seed: 1, numRuns: 40 },
  );

  const commands = { arkapong: ['setOptions'], 'maze-chase': ['playOn'] }[id] ?? [];
  expect(seen).toEqual(new Set(['step', ...commands]));
});
