import { YARD_MESSAGES } from '../yards/messages.js';

export const PARTY_MESSAGES = {
  ...YARD_MESSAGES,
  'party.goal':
    'Have the most points after three rounds of 45 seconds, each in another level. Cubes come back. A fall costs only time.',
  'party.round': 'Round',
  'party.roundNumber': 'Round {round} of {rounds}',
  'party.standings': 'After round {round}',
  'party.rank': 'Rank',
  'party.news': 'Round {round}: {name}',
  'party.golden': 'A golden cube!',
  'party.goldenTaken': 'Player {player} got the golden cube: +3',
  'party.over': 'The party is over',
  'roll-a-ball.golden': 'Golden cube',
  'roll-a-ball.golden.help': 'It is larger, has a beacon, and is worth 3. It does not stay long.',
};
