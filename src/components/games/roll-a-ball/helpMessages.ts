/** The text that loads with Help. */
export const ROLL_A_BALL_HELP_MESSAGES = {
  'roll-a-ball.goal':
    'Have the most points when the cubes or the two minutes run out. Playing alone, be quick: time left breaks ties in the high scores.',
  'roll-a-ball.ball': 'Your ball',
  'roll-a-ball.ball.help': 'It has your number. It takes a moment to speed up and to stop.',
  'roll-a-ball.cube': 'Cube',
  'roll-a-ball.cube.help': 'Touch one to score 1.',
  'roll-a-ball.wall': 'Wall',
  'roll-a-ball.wall.help': 'Running into one costs 1.',
  'roll-a-ball.rival': 'A rival',
  'roll-a-ball.rival.help': 'When two balls meet, the lower one loses 1. So jump!',
};
