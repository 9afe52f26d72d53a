/** The text that loads with Help. */
export const MAZE_CHASE_HELP_MESSAGES = {
  'maze-chase.goal':
    'Gather every spark to clear the level. A bat’s touch costs a life, and every 10,000 points earns one. The tunnel joins the two sides.',
  'maze-chase.toWin': 'Clear level {level} to win.',
  'maze-chase.firefly': 'Firefly',
  'maze-chase.firefly.help': 'You! Steer just before a corner to turn there.',
  'maze-chase.dot': 'Spark',
  'maze-chase.dot.help': '10 points.',
  'maze-chase.pellet': 'Star',
  'maze-chase.pellet.help': '50 points, and it frightens the bats.',
  'maze-chase.hunter': 'Ruby',
  'maze-chase.hunter.help': 'Flies straight at you, and gets cross near the end.',
  'maze-chase.ambusher': 'Iris',
  'maze-chase.ambusher.help': 'Waits just ahead of you.',
  'maze-chase.flanker': 'Fern',
  'maze-chase.flanker.help': 'Sneaks round to catch you from the other side.',
  'maze-chase.drifter': 'Amber',
  'maze-chase.drifter.help': 'Comes close, then turns shy.',
  'maze-chase.frightened': 'A frightened bat',
  'maze-chase.frightened.help':
    'Catch them in a row for 200, 400, 800 and 1,600. Blinking means time is nearly up.',
  'maze-chase.bonus.help':
    'Appears below the bats’ house, so be quick. By level: cherry 100, strawberry 300, orange 500, apple 700, melon 1,000, comet 2,000, bell 3,000, key 5,000.',
};
