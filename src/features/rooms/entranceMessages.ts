export const ENTRANCE_MESSAGES = {
  'online.play': 'Play online',
  'online.rooms':
    'If you play online, the others in the room see your moves and the name you type there, and this browser keeps a token for that room, good for 12 hours, to get your seat back.',
};
