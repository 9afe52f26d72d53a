export const RUSH_MESSAGES = {
  'rush.goal':
    'Score all that you can in three minutes. Clear one half of the maze, then take the bonus in the other to draw it anew. You get faster, and sparks are worth more, until a bat catches you.',
  'rush.follow': 'Follow the sparks!',
  'rush.takeBonus': 'Now take the bonus!',
  'rush.feast': 'Turn round and feast!',
  'rush.worth': 'A spark is now worth {points}',
  'rush.hurry': 'Ten seconds!',
  'rush.speed': 'Speed',
  'rush.train': 'Train',
  'rush.halves': 'Halves',
  'rush.bestFeast': 'Best feast',
  'rush.graph': 'Your score over the three minutes',
  'rush.bestRun': 'Dashed: your best other run, {score}',
  'maze-chase.redraw': 'Bonus',
  'maze-chase.redraw.help': 'Comes when a half is clear. Take it for new walls and new sparks.',
  'maze-chase.sleeper': 'A sleeping bat',
  'maze-chase.sleeper.help': 'Wakes as you pass, and flies behind you. Do not stop or turn back!',
  'maze-chase.feast': 'Star',
  'maze-chase.feast.help':
    'Frightens the whole train. Each bat is worth 100 more than the last, so save it for a long one.',
  'maze-chase.roamer': 'A hunting bat',
  'maze-chase.roamer.help': 'Hunts you by itself, but you are faster.',
};
