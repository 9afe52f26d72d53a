/**
 * The list of games, which the arcade, the element, the demo and the tests all read. Each `id` is
 * also the name of the game's folders. `attributes` are those that the element has for it alone.
 */
// prettier-ignore
export const GAMES = [
  { id: 'arkapong', title: 'Arkapong', entry: 'arkapong', component: 'Arkapong', attributes: { options: 'text', columns: 'number', rows: 'number' } },
  { id: 'maze-chase', title: 'Maze Chase', entry: 'arkapong/maze-chase', component: 'MazeChase', attributes: { maze: 'text', level: 'number', lastLevel: 'number' } },
  { id: 'roll-a-ball', title: 'Roll a Ball', entry: 'arkapong/roll-a-ball', component: 'RollABall', attributes: { players: 'number' } },
] as const;

export type GameId = (typeof GAMES)[number]['id'];

/** The picker, which is offered wherever the games are. */
export const ARCADE = {
  id: 'arcade',
  title: 'Arcade',
  entry: 'arkapong/arcade',
  component: 'Arcade',
} as const;
