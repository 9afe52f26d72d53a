/** The text that loads with Help. */
export const ARKAPONG_HELP_MESSAGES = {
  'arkapong.goal':
    'Keep the ball in play with your paddle. Each hit on a paddle, a block or the left wall scores 1.',
  'arkapong.goal.turned':
    'Keep the ball in play with your paddle. Each hit on a paddle, a block or the top wall scores 1.',
  'arkapong.shortcuts': '0 switches all the options',
  'arkapong.ball': 'Ball',
  'arkapong.paddle': 'Your paddle',
  'arkapong.ball.help': 'Lose the last one, and you lose a life.',
  'arkapong.paddle.help': 'On the right. Move it to meet the ball.',
  'arkapong.paddle.help.turned': 'At the bottom. Move it to meet the ball.',
  'arkapong.aiPaddle.help': 'The computer plays in place of the left wall.',
  'arkapong.aiPaddle.help.turned': 'The computer plays in place of the top wall.',
  'arkapong.curvedPaddles.help': 'Hit near an end to steer the ball.',
  'arkapong.pointsBlocks.help': 'Hit one to score.',
  'arkapong.growBlock.help':
    'Lengthens the paddle that last hit the ball: yours or the computer’s.',
  'arkapong.shrinkBlock.help':
    'Shortens the paddle that last hit the ball: yours or the computer’s.',
  'arkapong.splitterBlock.help': 'Makes one ball two.',
  'arkapong.windBlock.help': 'Turns the wind, which speeds and slows balls.',
  'arkapong.muncher.help': 'Eats balls! The dots show where it is going.',
};
