import type { SHEET_MESSAGES } from './sheetMessages.js';

/** The text that all games share. `{name}` stands for a value. */
export const SHARED_MESSAGES = {
  /** Not shown: the dictionary's language, as a tag such as `pt-BR`. */
  locale: '',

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
  playOn: 'Play on',
  result: 'Score: {score}. {outcome}',
  toolbar: 'Game controls',
  clickToPlay: 'Click or tap to play',
  pressToPlay: 'Press Enter to play',
  clickForKeys: 'Click the game to use the keyboard',
  fault: 'This game cannot run',
  loadFailed: 'The game did not load',
  loadAdvice: 'Check the connection and try again, or reload the page.',
  tryAgain: 'Try again',
  reload: 'Reload the page',
  best: 'Best',
  mute: 'Mute',
  unmute: 'Unmute',
  fullscreen: 'Full screen',
  exitFullscreen: 'Leave full screen',
  back: 'Back',
  menu: 'Menu',
  newBest: 'New best!',
  rank: 'Rank',
  timePlayed: 'Played',

  yes: 'Yes',
  no: 'No',
  cancel: 'Cancel',
  wouldLose: 'You would lose',
  'loss.run': 'This game: {game}',
  restartQuestion: 'Restart?',
  restartSure: 'Yes, restart',
  quitQuestion: 'Quit without saving?',
  quitSure: 'Yes, quit',
  leaveQuestion: 'Leave without saving?',
  leaveSure: 'Yes, leave',

  modes: 'Modes',
  'mode.classic': 'Classic',
  levels: 'Levels',
  'opening.mode': 'Loading…',

  fromReplay: 'From a replay',
  savedAt: 'Score {score} · {time}',
  tooLongToRecord: 'This game is now too long to record or save. Play on!',

  help: 'Help',

  settings: 'Settings',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  'key.Space': 'Space',
  'key.Enter': 'Enter',
  'key.NumpadEnter': 'Keypad Enter',
  'key.Escape': 'Esc',
  'key.ShiftLeft': 'Left Shift',
  'key.ShiftRight': 'Right Shift',
  yourData: 'Your data',

  about: 'About',
  privacyAndTerms: 'Privacy and terms',
};

export type SharedMessageName = keyof typeof SHARED_MESSAGES | keyof typeof SHEET_MESSAGES;
