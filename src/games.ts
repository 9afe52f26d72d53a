/**
 * The list of games, which the arcade, the demo and the tests all read. Each `id` is
 * also the name of the game's folders. `actions` are those
 * that its `keys` has beyond the shared ones, and `modes` all but `classic`.
 * The codes of its rooms begin with its `roomLetter`.
 */
// prettier-ignore
export const GAMES = [
  { id: 'arkapong', title: 'Arkapong', entry: 'arkapong', component: 'Arkapong', actions: ['fire', 'up2', 'down2', 'left2', 'right2'], modes: ['campaign', 'survival', 'versus', 'ascent', 'daily'], roomLetter: 'K' },
  { id: 'maze-chase', title: 'Maze Chase', entry: 'arkapong/maze-chase', component: 'MazeChase', actions: ['up2', 'down2', 'left2', 'right2', 'up3', 'down3', 'left3', 'right3', 'up4', 'down4', 'left4', 'right4'], modes: ['practice', 'rush', 'hunt', 'daily'], roomLetter: 'M' },
  { id: 'roll-a-ball', title: 'Roll a Ball', entry: 'arkapong/roll-a-ball', component: 'RollABall', actions: ['jump', 'up2', 'down2', 'left2', 'right2', 'jump2', 'jump3'], modes: ['tour', 'party', 'daily'], roomLetter: 'R' },
] as const;

export type GameId = (typeof GAMES)[number]['id'];
export type OwnAction = (typeof GAMES)[number]['actions'][number];
/** The modes of one game, or of any. */
export type ModeOf<Id extends GameId = GameId> =
  'classic' | Extract<(typeof GAMES)[number], { id: Id }>['modes'][number];

/** The picker, which is offered wherever the games are. */
export const ARCADE = {
  id: 'arcade',
  title: 'Arcade',
  entry: 'arkapong/arcade',
  component: 'Arcade',
} as const;
