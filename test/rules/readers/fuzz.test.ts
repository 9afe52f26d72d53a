/** Every reader gives a value or its own error, whatever it is given. */
import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { inflateSync } from 'fflate';
import { ValiError } from 'valibot';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../server/src/refusal.js';
import { Match } from '../../../server/src/rooms/match.js';
import { ROOM_MODES, rulesFor } from '../../../server/src/rooms/modes.js';
import { CATALOG } from '../../../src/catalog.js';
import { arkapong, mazeChase } from '../../../src/engine.js';
import { linkToLevel, readLink } from '../../../src/features/editor/link.js';
import { TextError } from '../../../src/game/core/text.js';
import { findLinks } from '../../../src/game/links.js';
import { mazeOfLevel } from '../../../src/game/maze-chase/mazes.js';
import { encodeReplay } from '../../../src/game/replay/encode.js';
import { gameInReplay, linkTo, unseal } from '../../../src/game/replay/envelope.js';
import { ReplayError } from '../../../src/game/replay/replay.js';
import { linkToRoom, plainCode } from '../../../src/online/roomCode.js';
import {
  packInputs,
  packTicks,
  unpackInputs,
  unpackTicks,
} from '../../../src/online/roomPackets.js';
import { packJson, RoomRequest, setupOf, unpackJson } from '../../../src/online/roomProtocol.js';
import { createRecorder, readReplay, verifyReplay } from '../../../src/replay.js';
import { cutName } from '../../../src/store/names.js';
import { forged, recorded, sealed } from '../replay/support.ts';
import { bytesLike, fuzz, textsLike, valueOr } from './fuzz.ts';
import { chequeredMaze } from './hostile.js';

const MAZES = [
  mazeOfLevel(1),
  chequeredMaze(9),
  '#########\n#o.....o#\n#.##-##.#\n_.#HHH#._\n#.#####.#\n#...P...#\n#########',
  '%%%.%%%\n% G-..%\n%%%%P.%\n%C... %\n%%%.%%%',
];
const LEVELS = ['par: 30\n..@..|..*ym.@\n.##..|..23~\n---\noxo', 'boss = 2\n.......wfl&#&'];

const isTextError = (error) => error instanceof TextError;
/** A TypeError or RangeError in reading also becomes `damaged`, so the message must not be one of theirs. */
const isReplayError = (error) =>
  error instanceof ReplayError &&
  !/Cannot read|is not (a function|iterable)|call stack|Invalid \w+( \w+)? length/.test(
    error.message,
  );

/** Plays on, and expects the state to hold no NaN or infinity, which JSON would turn into null. */
function expectPlayable(rules, first, ticks) {
  let state = first;
  while (state.tick < ticks && !state.over) state = rules.step(state, rules.autopilot(state));
  JSON.stringify(state, (name, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${name} is ${value}`);
    return value;
  });
}

test('a maze plays, or is refused with the first of the problems that `check` gives', () => {
  const outcomes = new Set();
  fuzz(600, textsLike(MAZES, [...'#%.ox_ PGCH-\n']), (maze) => {
    const error = mazeChase.check(maze).find(({ severity }) => severity === 'error');
    outcomes.add(error?.wording.name ?? 'played');
    if (error) expect(() => mazeChase.create({ maze })).toThrow(error.message);
    else expectPlayable(mazeChase, mazeChase.create({ maze }), 150);
  });
  expect(outcomes).toContain('played');
  expect(outcomes.size).toBeGreaterThan(10);
});

test('level text plays, or is refused with a TextError', () => {
  const outcomes = new Set();
  const pieces = [...'.ox23#*|y~@&%mfl\n:=', '---', '\nboss: 5\n', '\nversion: 2\n', '9e9'];
  fuzz(400, textsLike(LEVELS, pieces), (levels) => {
    const first = valueOr(isTextError, () => arkapong.create({ mode: 'campaign', levels }));
    outcomes.add(!!first);
    if (first) expectPlayable(arkapong, first, 200);
  });
  expect(outcomes.size).toBe(2);
});

const MODES = Object.entries(CATALOG).flatMap(([game, engines]) =>
  Object.keys(engines).map((mode) => [game, mode]),
);

describe.each(MODES)('a replay of %s, %s', (game, mode) => {
  const expected = { game, setup: { mode }, commands: ['setOptions', 'playOn'] };
  const readBothWays = (text) => {
    const read = valueOr(isReplayError, () => readReplay(text));
    const verified = valueOr(isReplayError, () => verifyReplay(text, expected));
    if (verified) expect(verified).toEqual(read);
  };

  test('with edited bytes under a good checksum is played, or refused with a ReplayError', () => {
    const text = recorded(game, { mode }, 60).encode();
    const packed = base64urlnopad.decode(unseal(text).body);
    fuzz(60, bytesLike(packed), bytesLike(inflateSync(packed)), (deflated, plain) => {
      readBothWays(sealed(deflated, { game, isDeflated: true }));
      readBothWays(sealed(plain, { game }));
    });
  });

  test('so is one with any setup or command', () => {
    const names = 'seed difficulty columns rows options maze level lastLevel levels players';
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 260 }),
      fc.constantFrom(1, 3, 'hard', { muncher: true }, MAZES[2], ...LEVELS),
    );
    const setups = fc.dictionary(fc.constantFrom(...names.split(' ')), value, { maxKeys: 2 });
    const type = fc.constantFrom(...expected.commands);
    const commands = fc.array(fc.record({ type, tick: fc.constant(0), options: value }), {
      maxLength: 1,
    });
    fuzz(150, setups, commands, (setup, commands) =>
      readBothWays(forged({ setup: { ...setup, mode }, commands }, [], { game })),
    );
  });

  test('with inputs that no recorder would write is played', () => {
    const ticks = 120;
    const { state } = createRecorder(game, { mode });
    const length = ticks * CATALOG[game][mode].codec.pack(undefined, state).length;
    fuzz(10, fc.uint8Array({ min: 1, minLength: length, maxLength: length }), (tracks) => {
      const played = readReplay(forged({ setup: { mode }, ticks }, tracks, { game }));
      expect(played.ticks).toBe(ticks);
      expectPlayable(CATALOG[game][mode], played.state, ticks);
    });
  });
});

test('any text is searched for links of every kind', () => {
  const page = 'https://games.example/';
  const links = [
    linkTo(page, recorded('arkapong', {}, 5).encode()),
    linkToLevel(page, 'maze-chase', MAZES[2]),
    linkToRoom(page, 'K7FHJ39'),
  ];
  const marks = '# = % %25 %e2%80 %8b %ef%bf%bf \\ > _ - A 0 #level=1_a_ #room= #replay= akp1_';
  const samples = [...links, ...links.map(encodeURIComponent)];
  fuzz(1500, textsLike(samples, marks.split(' ')), (text) => {
    expect(findLinks(text).length).toBeLessThanOrEqual(4);
    expect(plainCode(text)).not.toMatch(/\s/);
    expect(typeof (readLink(text)?.text ?? '')).toBe('string');
    const replay = valueOr(isReplayError, () => readReplay(text));
    expect(gameInReplay(text)).toBe(replay?.game);
  });
});

describe('a room’s packet', () => {
  const isShort = (error) => /^Error: A packet must have at least/.test(String(error));
  const inputs = Uint8Array.of(1, 2, 3, 4, 5, 6);

  test.each([...ROOM_MODES])('of inputs leaves a match of %s that can be replayed', (id, rules) => {
    const [game, mode] = id.split(' ');
    const setup = setupOf(rules, { mode, difficulty: 'normal' }, 2, 1);
    const match = new Match(game, rules, setup, [false, false]);
    const anyTick = fc.oneof(fc.integer(), fc.nat(1500));
    const fields = { stamp: anyTick, firstTick: anyTick, inputs: fc.uint8Array({ size: 'large' }) };
    const packets = fc.oneof(
      fc.record(fields).map(packInputs),
      bytesLike(packInputs({ stamp: 0, firstTick: 1, inputs })),
    );
    fuzz(300, fc.nat(1), packets, (seat, bytes) => {
      const packet = valueOr(isShort, () => unpackInputs(bytes));
      if (packet) match.receive(seat, packet);
      expect(unpackTicks(packTicks(match.advance()), 2).tick).toBe(match.tick);
    });
    expect(match.tick).toBeGreaterThan(0);
    expect(readReplay(encodeReplay(match.recording.toReplay())).state).toEqual(
      match.recording.state,
    );
  });

  test('of ticks is read whole, or is too short', () => {
    const sample = packTicks({ tick: 9, offsets: [1, undefined], inputs });
    fuzz(300, bytesLike(sample), fc.nat(8), (bytes, seats) => {
      const packet = valueOr(isShort, () => unpackTicks(bytes, seats));
      if (packet) expect(packTicks(packet)).toEqual(bytes);
      else expect(bytes.length).toBeLessThan(4 * (1 + seats));
    });
  });

  test('of JSON is a request, or is refused as no UTF-8, no JSON or not of the schema', () => {
    const settings = { mode: 'party', difficulty: 'easy', bots: 1, level: 2, options: { a: true } };
    const samples = [
      { type: 'settings', settings },
      { type: 'name', name: 'Ada' },
    ].map(packJson);
    const isRefused = (error) =>
      error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ||
      error instanceof SyntaxError ||
      error instanceof ValiError;
    const isRefusal = (error) => error instanceof Refusal;
    const json = fc.jsonValue().map((value) => packJson({ type: 'settings', settings: value }));
    fuzz(600, fc.oneof(bytesLike(...samples), json), (bytes) => {
      const request = valueOr(isRefused, () => unpackJson(RoomRequest, bytes));
      if (request) expect(['settings', 'name']).toContain(request.type);
      if (request?.settings) valueOr(isRefusal, () => rulesFor('roll-a-ball', request.settings));
    });
  });
});

test('a name is cut to twelve characters, with no control character', () => {
  fuzz(
    300,
    textsLike(['Ada Lovelace of Ockham'], ['a', '\u0301', '🇩', '👩', '\u200d']),
    (typed) => {
      const name = cutName(typed);
      expect([...new Intl.Segmenter().segment(name)].length).toBeLessThanOrEqual(12);
      expect(name).not.toMatch(/\p{Cc}/u);
    },
  );
});
