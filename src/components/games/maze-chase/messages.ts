import type { MAZE_CHASE_HELP_MESSAGES } from './helpMessages.js';

export const MAZE_CHASE_MESSAGES = {
  'maze-chase.title': 'Maze Chase',
  'maze-chase.tagline': 'Gather the sparks. Dodge the bats.',
  'maze-chase.mode.classic': 'Gather every spark, and keep clear of the bats.',
  'mode.practice': 'Practice',
  'maze-chase.mode.practice': 'Start from any level that you have reached.',
  'maze-chase.fromLevel': 'From level {level}',
  'maze-chase.mode.daily': 'The same game for everyone, new each day.',
  'maze-chase.arena': 'The maze, with your firefly and four bats.',
  'maze-chase.keys': '{up} {left} {down} {right} to steer',
  'maze-chase.touch': 'Swipe to steer',
  'maze-chase.gamepad': 'Stick or cross to steer',
  'maze-chase.level': 'Level',
  'maze-chase.catches': 'Bats',
  'maze-chase.bonus': 'Bonus',
  'maze-chase.ready': 'Ready!',
  'maze-chase.clear': 'Well done!',
  'maze-chase.victory': 'You win!',
  'maze-chase.news': 'Level {level}. Lives left: {lives}',
  'maze-chase.cherry': 'Cherry',
  'maze-chase.strawberry': 'Strawberry',
  'maze-chase.orange': 'Orange',
  'maze-chase.apple': 'Apple',
  'maze-chase.melon': 'Melon',
  'maze-chase.comet': 'Comet',
  'maze-chase.bell': 'Bell',
  'maze-chase.key': 'Key',
  'mode.rush': 'Rush',
  'maze-chase.mode.rush': 'Wake a train of bats, then feast on it.',
  'mode.hunt': 'Hunt',
  'maze-chase.mode.hunt': 'For two to four: catch the firefly to become it.',
};

export type MazeChaseMessageName =
  keyof typeof MAZE_CHASE_MESSAGES | keyof typeof MAZE_CHASE_HELP_MESSAGES;
