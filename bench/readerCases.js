/** Each reader with inputs of several shapes. A shape makes its input at a scale of 1 or 10. */
import { cleanName } from '../server/src/boards/names.ts';
import { Match } from '../server/src/rooms/match.ts';
import { CATALOG } from '../src/catalog.ts';
import { linkToLevel, readLink } from '../src/features/editor/link.ts';
import { arkapong, mazeChase } from '../src/engine.ts';
import { versus } from '../src/game/arkapong/seats.ts';
import { wholeBetween } from '../src/game/core/random.ts';
import { deflate } from '../src/game/replay/compress.ts';
import { decodeReplay } from '../src/game/replay/decode.ts';
import { encodeReplay } from '../src/game/replay/encode.ts';
import { plainText, seal } from '../src/game/replay/envelope.ts';
import { admit } from '../src/game/replay/verify.ts';
import { plainCode } from '../src/online/roomCode.ts';
import { packInputs, unpackInputs } from '../src/online/roomPackets.ts';
import { packJson, RoomRequest, unpackJson } from '../src/online/roomProtocol.ts';
import { chequeredMaze, emptyBlocks, mazeOf } from '../test/rules/readers/hostile.js';

const MINUTE = 3600;
const generator = { random: 1 };
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
const base64 = (bytes) => Buffer.from(bytes).toString('base64url');

const sealed = (packed) =>
  seal({ game: 'arkapong', rules: 1, isDeflated: true, body: base64(packed) });
const header = (fields) =>
  deflate(Buffer.from(`${JSON.stringify({ setup: {}, ticks: 0, commands: [], ...fields })}\0`));
const fields = (count, value) => Object.fromEntries(listOf(count, (at) => [`f${at}`, value]));

/** A pointer that wanders. */
function replayOf(ticks) {
  let aim = 128;
  const moves = listOf(ticks, () => [0, 0, (aim += wholeBetween(generator, -3, 3))]);
  const inputs = Uint8Array.from(moves.flat());
  return encodeReplay(
    { game: 'arkapong', rules: 1, setup: {}, ticks, commands: [], inputs },
    deflate,
  );
}

/** 32 and 101: about 1,000 tiles and 10,000. */
const sideOf = (scale) => Math.round(32 * Math.sqrt(scale));

const lattice = (side) =>
  mazeOf(side, (x, y) => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 2 === 0 && y % 2 === 0)) return '#';
    return (y === 1 && { 1: 'P', 15: 'G' }[x]) || '.';
  });

const rowOf = () => listOf(15, () => '..ox2#'[wholeBetween(generator, 0, 5)]).join('');
const levelsOf = (count, rows) =>
  listOf(count, () => listOf(rows, rowOf).join('\n')).join('\n---\n');

const match = new Match('arkapong', versus, { mode: 'versus', difficulty: 'normal', seed: 1 }, [
  false,
  false,
]);
const packetOf = (firstTick, ticks) =>
  packInputs({ stamp: 0, firstTick, inputs: new Uint8Array(3 * ticks) });

export const READERS = {
  'A replay, up to its first tick': {
    read: (text) => admit(CATALOG, decodeReplay(text)),
    shapes: {
      '3 minutes by pointer': (scale) => replayOf(scale * 3 * MINUTE),
      '140 kB of empty blocks': (scale) =>
        sealed(Buffer.concat([emptyBlocks(scale * 140e3), header()])),
      '140 kB after its stream': (scale) =>
        sealed(Buffer.concat([header(), Buffer.alloc(scale * 140e3)])),
      'A header of 15,000 fields': (scale) => sealed(header(fields(scale * 15e3, 0))),
    },
  },
  'A pasted replay': {
    read: plainText,
    shapes: {
      '3 minutes in wrapped lines': (scale) =>
        `See #replay=${replayOf(scale * 3 * MINUTE)}`.replace(/.{72}/g, '$&\n> '),
      '200 kB of words like checksums': (scale) => `akp1_a_1_p${'0aaaaaa '.repeat(scale * 25e3)}`,
      '200 kB of escapes': (scale) => '%2541#'.repeat(scale * 33e3),
    },
  },
  'A maze': {
    read: (text) => mazeChase.check(text),
    shapes: {
      'A lattice of 1,000 tiles': (scale) => lattice(sideOf(scale)),
      'As many in a chequer of rooms': (scale) => chequeredMaze(sideOf(scale)),
      'As many stray characters': (scale) => mazeOf(sideOf(scale), () => 'z'),
    },
  },
  'Level text': {
    read: (levels) => arkapong.create({ mode: 'campaign', levels }),
    shapes: {
      '10 levels': (scale) => levelsOf(scale * 10, 13),
      '20 kB of settings': (scale) => `${'par:1\n'.repeat(scale * 3300)}o`,
    },
  },
  'A level’s link': {
    read: readLink,
    shapes: {
      '10 levels': (scale) => linkToLevel('', 'arkapong', levelsOf(scale * 10, 13)),
      '59 kB of empty blocks': (scale) =>
        `#level=1_arkapong_${base64(Buffer.concat([emptyBlocks(scale * 59e3), header()]))}`,
    },
  },
  'A room’s code': {
    read: plainCode,
    shapes: {
      'In a sentence of 400 characters': (scale) => `${'Join me. '.repeat(scale * 43)}K7F-HJ39`,
      'As many that each expand to 18': (scale) => '\ufdfa'.repeat(scale * 400),
    },
  },
  'A packet of inputs': {
    read: (bytes) => match.receive(0, unpackInputs(bytes)),
    shapes: {
      '4 ticks': (scale) => packetOf(1, scale * 4),
      '400 bytes of late ticks': (scale) => packetOf(-(2 ** 31), scale * 133),
    },
  },
  'A room’s request': {
    read: (bytes) => unpackJson(RoomRequest, bytes),
    shapes: {
      'A name of 12 letters': (scale) => packJson({ type: 'name', name: 'a'.repeat(scale * 12) }),
      '400 bytes of options': (scale) =>
        packJson({
          type: 'settings',
          settings: { mode: 'a', difficulty: 'easy', bots: 0, options: fields(scale * 33, true) },
        }),
    },
  },
  'A name, with the filter': {
    read: (name) => cleanName(name, true),
    shapes: {
      '12 letters': (scale) => 'Ada Lovelace'.repeat(scale),
      '40 accents on one letter': (scale) => `a${'\u0301'.repeat(scale * 40)}`,
      '200 kB of spaces': (scale) => `${' '.repeat(scale * 200e3)}a`,
    },
  },
};
