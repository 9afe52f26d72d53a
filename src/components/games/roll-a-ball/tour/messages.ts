import { YARD_MESSAGES } from '../yards/messages.js';

export const TOUR_MESSAGES = {
  ...YARD_MESSAGES,
  'tour.goal':
    'Take every cube as fast as you can. You have two minutes. Walls cost nothing here. A medal opens the next level, and your best run rolls along as a ghost.',
  'tour.keys': '{up} {left} {down} {right} to roll · {jump} to jump · {restart} to retry',
  'tour.yard': 'Level {level}: {name}',
  'tour.locked': 'Level {level}, locked',
  'tour.play': 'Play level {level}',
  'tour.next': 'Next level',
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
  'tour.medalCount': '{count} of {most} levels won, {golds} in gold',
  'roll-a-ball.ghost': 'Ghost',
  'roll-a-ball.ghost.help': 'Your best run in this level. It touches nothing.',
};
