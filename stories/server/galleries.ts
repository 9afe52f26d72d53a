/** Sample galleries. One whose id is `locked` needs the code `lemon`, and `empty` has no levels. */
import type { LevelPage, LevelRow } from '../../src/online/galleryProtocol.js';

const LEVELS = [
  ['maze-chase', 'Two rooms', 'Ada', '#########\n#o..#..o#\n#.#.P.#.#\n#...#..G#\n#########'],
  [
    'arkapong',
    'Heart',
    'Kim',
    'version: 2\nupright: yes\n.oo.oo.\nooooooo\nooomooo\n.ooooo.\n..ooo..\n...o...\ncolours:\n.11.11.\n1111111\n1111111\n.11111.\n..111..\n...1...',
  ],
  ['arkapong', 'Fuse', '', '..2222\n..****\n..#..*\n..****\n..2222'],
] as const;

const ROWS = LEVELS.map(([game, title, name, text], index): LevelRow => ({
  ...{ id: String(index).padStart(16, '0'), game, title, name, text, at: Date.now() },
  ...{ plays: 40 - 13 * index, clears: 12 - 5 * index, likes: 3 * index },
  ...{ board: game === 'arkapong' ? 'arkapong-cup' : 'maze-chase-cup' },
  ...{ isOwn: false, isLiked: false },
}));

export const isLockedOut = (gallery: string, code: string | null): boolean =>
  gallery === 'locked' && code?.toLowerCase() !== 'lemon';

export const levelsOf = (gallery: string): LevelPage => ({
  title: 'Class 7b',
  review: true,
  rows: gallery === 'empty' ? [] : ROWS,
  next: null,
});

/** Whatever is published comes back as the first level. */
export const levelOf = (id = '0'): LevelRow | undefined => ROWS[Number(id)];
