import { errorsFrom } from '../core/text.js';

export const MAZE_PROBLEMS = {
  'maze.empty': 'it is empty; leave it out to play the built-in mazes',
  'maze.tooLong': '{length} characters is too long; a side can have {most} tiles at most',
  'maze.tooTall': 'a maze can have {most} rows at most',
  'maze.tooWide': 'a row can have {most} tiles at most',
  'maze.ragged':
    'this row has {width, plural, one {# tile} other {# tiles}} but others have {usual}',
  'maze.stray': '{character} is not a tile; use # . o _ P G H or -',
  'maze.noWalls': '{character} is not a wall, and this maze has none; draw walls with #',
  'maze.leak.top': 'the top edge is open on one side only; a tunnel is open at both ends',
  'maze.leak.bottom': 'the bottom edge is open on one side only; a tunnel is open at both ends',
  'maze.leak.side': 'this edge is open on one side only; a tunnel is open at both ends',
  'maze.noPlayer': 'there is no P, where the player starts',
  'maze.secondPlayer': 'a second P; there can be only one player',
  'maze.walledIn': 'the player is walled in; open a way through the walls round it',
  'maze.noChasers':
    'there are no chasers; mark their starts with G, or draw a house of H with a door',
  'maze.noDoor': 'the house has no door; mark one with -',
  'maze.blindDoor': 'this door does not join the house and the maze',
  'maze.shutIn': 'this chaser cannot reach the player; open its pen, or give it a door',
  'maze.noDots': 'there is no dot to eat',
  'maze.strandedDot': 'the player cannot reach this dot',
  'maze.onDoorstep': 'the player starts on the chasers’ doorstep, and is caught at once',
  'maze.cornered': 'the player starts behind a chaser in the only corridor, with no way round',
  'maze.extraStart': 'only the first {most} starts get a chaser',
};

export const mazeError = /* @__PURE__ */ errorsFrom(MAZE_PROBLEMS);
