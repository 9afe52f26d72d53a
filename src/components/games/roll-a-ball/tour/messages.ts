import { YARD_MESSAGES } from '../yards/messages.js';

export const TOUR_MESSAGES = {
  ...YARD_MESSAGES,
  'tour.goal':
    'Take every cube as fast as you can. You have two minutes. Walls cost nothing here. A medal opens the next yard, and your best run rolls along as a ghost.',
  'tour.keys': '{up} {left} {down} {right} to roll · {jump2} to jump · {restart} to retry',
  'tour.yard': 'Yard {level}: {name}',
  'tour.locked': 'Yard {level}, locked',
  'tour.play': 'Play yard {level}',
  'tour.next': 'Next yard',
  'tour.retry': 'Retry',
  'tour.target': 'Target',
  'tour.cubes': 'Cubes',
  'tour.falls': 'Falls',
  'tour.news': '{name}. Cubes left: {cubes}.',
  'tour.gold': 'Gold',
  'tour.silver': 'Silver',
  'tour.bronze': 'Bronze',
  'tour.won.gold': 'Gold medal!',
  'tour.won.silver': 'Silver medal!',
  'tour.won.bronze': 'Bronze medal!',
  'tour.noMedal': 'Too slow for a medal',
  'tour.medalCount': '{count} of {most} yards won, {golds} in gold',
  'roll-a-ball.ghost': 'Ghost',
  'roll-a-ball.ghost.help': 'Your best run in this yard. It touches nothing.',
};
