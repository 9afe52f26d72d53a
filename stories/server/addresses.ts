/** The `.example` domain is reserved, and these are answered in the page. */
export const SERVER = 'https://scores.example';
export const DOWN_SERVER = 'https://down.example';

/** The code of a sample room says what happens in it. Any other is a room that does not exist. */
export const ROOMS = {
  arkapong: 'K7FHJ39',
  mazeChase: 'M7FHJ39',
  rollABall: 'R7FHJ39',
  /** Its match is played out in a moment. */
  quick: 'KQQQ777',
  /** The same, and then the server shuts down. */
  closing: 'KXXX666',
  /** It drops the player in mid-match, and never answers again. */
  dropping: 'KCCC444',
  full: 'KFFF333',
  silent: 'KLLL555',
};

/** Stands for the JWT that a site makes for a customer. */
export const TOKEN = 'the.customer.jwt';
