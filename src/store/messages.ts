/** The text that all games share. `{name}` stands for a value. */
export const SHARED_MESSAGES = {
  score: 'Score',
  lives: 'Lives',
  livesLeft: 'Lives left: {lives}',
  newGame: 'New game',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  gameOver: 'Game over',
  result: '{outcome}. Score: {score}',
  toolbar: 'Game controls',
  clickToPlay: 'Click or tap to play',
  clickForKeys: 'Click the game to use the keyboard',
  fault: 'This game cannot run',
};

export type SharedMessageName = keyof typeof SHARED_MESSAGES;

export type Translate = (name: string, values?: Record<string, string | number>) => string;

export const translatorFor =
  (messages: Readonly<Record<string, string>>): Translate =>
  (name, values) =>
    (messages[name] ?? name).replace(/\{(\w+)\}/g, (whole, key: string) =>
      String(values?.[key] ?? whole),
    );
