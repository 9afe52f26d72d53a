export const ARCADE_MESSAGES = {
  'arcade.title': 'Arcade',
  'arcade.choose': 'Choose a game',
  'arcade.loading': 'Loading…',
  'arcade.back': 'All games',
};
