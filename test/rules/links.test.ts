import { describe, expect, test } from 'vitest';
import { hasLevel, linkToLevel, readLink } from '../../src/features/editor/link.js';
import { kindOfLink } from '../../src/game/links.js';
import { gameInReplay, linkTo, plainText } from '../../src/game/replay/envelope.js';
import { linkToRoom, plainCode } from '../../src/online/roomCode.js';
import { createRecorder, readReplay } from '../../src/replay.js';

const PAGE = 'https://games.example/play?game=arkapong';
const recorder = createRecorder('arkapong', { seed: 7 });
for (let tick = 0; tick < 200; tick++) recorder.step({ move: (tick % 7) - 3 > 0 ? 1 : -1 });
const REPLAY = recorder.encode();
const MAZE = '#############\n#o....#....o#\n#.###.G.###.#\n#.....P.....#\n#############';

const KINDS = [
  ['replay', linkTo(PAGE, REPLAY), plainText, REPLAY],
  ['level', linkToLevel(PAGE, 'maze-chase', MAZE), (text) => readLink(text)?.text, MAZE],
  ['room', linkToRoom(PAGE, 'K7FHJ39'), plainCode, 'K7FHJ39'],
];

const redirect = (link) => `https://out.example/?u=${encodeURIComponent(link)}&h=AT0`;
const wrap = (link, width, end) => link.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);

const PASSED_ON = {
  'as it is': (link) => link,
  'before a full stop': (link) => `${link}.`,
  'before an ideographic full stop': (link) => `見て${link}。どうぞ`,
  'in brackets': (link) => `(${link})!`,
  'in quotes': (link) => `“${link}”,`,
  'in angle brackets': (link) => `<${link}> and more`,
  'in emphasis': (link) => `_${link}_ **wow**`,
  'in a Markdown link whose label is cut short': (link) => `[${link.slice(0, -4)}…](${link})`,
  'in a sentence': (link) => `Try this ${link} and tell me what you think of it`,
  'in lines': (link) => `${wrap(link, 11, '\r\n')}\r\nSee you`,
  'in a quoted mail': (link) => `> > ${wrap(link, 9, '\n> > ')}\n> Bye`,
  'with invisible marks': (link) => wrap(link, 5, '\u200b\u00ad\u2060\u200e'),
  'with encoded invisible marks': (link) => encodeURI(wrap(link, 5, '\u200b')),
  'with # and = encoded': (link) => link.replace(/#(\w+)=/, '%23$1%3d'),
  'in a redirect': redirect,
  'in two redirects': (link) => redirect(redirect(link)),
  'with tracking': (link) => `${link}?utm_source=chat&fbclid=x_1`,
  'with a marker in capitals': (link) => link.replace(/#\w+=/, (mark) => mark.toUpperCase()),
  'with escaped underscores': (link) => link.replace(/[_-]/g, '\\$&'),
};

describe.each(KINDS)('a link to a %s', (kind, link, read, content) => {
  test.each(Object.entries(PASSED_ON))('opens %s', (_, passOn) => {
    expect([kindOfLink(passOn(link)), read(passOn(link))]).toEqual([kind, content]);
  });
});

test('a replay or a code with no link opens in a sentence', () => {
  expect(readReplay(`Beat "${REPLAY}", if you can`)).toEqual(readReplay(REPLAY));
  expect(gameInReplay(`\`${REPLAY}\``)).toBe('arkapong');
  expect(plainCode('Join me: k7f-hj39, quick!')).toBe('K7FHJ39');
});

test('a link that is cut short is damaged, whatever follows it', () => {
  const [[, replay], [, level]] = KINDS;
  for (const after of ['', '.', ' and tell me what you think of it']) {
    for (let cut = 1; cut < 30; cut++) {
      expect(() => readReplay(replay.slice(0, -cut) + after)).toThrow(
        /missing or has been changed/,
      );
      expect(hasLevel(level.slice(0, -cut) + after)).toBe(true);
      expect(readLink(level.slice(0, -cut) + after)).toBeUndefined();
    }
  }
  expect(plainCode(`${PAGE}#room=K7FHJ39X`)).toBe('K7FHJ39X');
});

// A reader that is not linear would never finish these.
test.each(['#', '# ', '%25', '\\', '> ', 'akp1_', '#replay=', ' 0000000', '#level=1_a_'])(
  'a great many of %j are refused',
  (unit) => {
    const many = (length) => unit.repeat(length / unit.length);
    expect(gameInReplay(`#replay=akp1_${many(3_000_000)}`)).toBeUndefined();
    expect(readLink(`#level=1_maze-chase_${many(700_000)}`)).toBeUndefined();
  },
);
