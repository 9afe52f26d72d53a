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

  highScores: 'High scores',
  noScores: 'No scores yet.',
  anonymous: 'Anonymous',
  nickname: 'Nickname',
  keepQuestion: 'Keep scores on this device?',
  yes: 'Yes',
  no: 'No',
  cancel: 'Cancel',
  scoreEntered: 'Score {score}: rank {rank} in the high scores',
  storageTrouble: 'Saving on this device failed. What is not saved lasts for this visit.',

  modes: 'Modes',
  'mode.classic': 'Classic',
  'mode.daily': 'Daily game',
  levels: 'Levels',
  streak: 'Streak',
  'opening.mode': 'Loading…',
  'opening.replay': 'Opening the replay…',
  'opening.save': 'Opening your game…',

  saveAndQuit: 'Save and quit',
  saveQuestion: 'Keep this game and your scores on this device?',
  gameSaved: 'Game saved',
  continue: 'Continue',
  savedAt: 'Score {score} · {time}',
  saveFailed: 'The game could not be saved: storage is full or blocked.',
  saveUnreadable: 'The saved game is damaged, or from a newer release. It has been left as it is.',
  discardSave: 'Remove the saved game',
  endedElsewhere: 'That game was finished in another tab',
  tooLongToRecord: 'This game is now too long to record or save. Play on!',

  replay: 'Replay',
  replayKeys: 'Replay · ← → to seek · ↑ ↓ for speed',
  watch: 'Watch',
  watchRow: 'Watch the replay of place {rank}',
  play: 'Play',
  close: 'Close',
  position: 'Position',
  timeOfLength: '{time} of {length}',
  speed: 'Speed: {speed}×',
  trySeed: 'Try this seed',
  share: 'Share',
  shareLink: 'Share a link',
  copyLink: 'Copy the link',
  copyText: 'Copy as text',
  saveFile: 'Save as a file',
  shareMessage: 'I scored {score} in {game}. Watch it, and try the same game!',
  tooLongForLink: 'This replay is too long for a link. Send it as a file.',
  howToOpen: 'A friend opens the text or file in High scores, with “Open a replay”.',
  copied: 'Copied',
  copyByHand: 'Select it below to copy it',
  openReplay: 'Open a replay',
  chooseFile: 'Choose a file',
  pasteReplay: 'Or paste a replay or its link',
  'replay.damaged': 'This replay is damaged. Part of it may have been cut off.',
  'replay.newer': 'This replay is from a newer release of the game.',
  'replay.too-long': 'This replay is too long to open.',
  'replay.mismatch': 'This replay is of another game.',

  help: 'Help',
  goal: 'Goal',
  controls: 'Controls',
  'controls.keys': '{pause} to pause · {mute} to mute',
  'controls.alsoKeys': '{keys} work too',
  'controls.restartAndQuit': '{restart} to restart · {quit} to quit',
  'controls.restart': '{restart} to restart',
  'controls.quit': '{quit} to quit',
  'controls.inDialogs': 'When paused or over: {keys}',
  'controls.touch': 'Tap the buttons to pause or mute',
  'controls.gamepad': 'Start to pause · Select to mute · A to choose · B to go back',
  onTheField: 'On the field',

  settings: 'Settings',
  difficulty: 'Difficulty',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  fromNextGame: 'Applies from the next game.',
  colours: 'Colours',
  dark: 'Dark',
  light: 'Light',
  auto: 'Auto',
  terminal: 'Terminal',
  contrast: 'Contrast',
  accent: 'Accent colour',
  wall: 'Wall colour',
  reducedEffects: 'Reduced effects',
  sound: 'Sound',
  musicVolume: 'Music',
  effectsVolume: 'Effects',
  keys: 'Keys',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  pressAKey: 'Press a key',
  keyIsTaken: '{key} has another job. Press another key',
  'key.Space': 'Space',
  'key.Enter': 'Enter',
  'key.NumpadEnter': 'Keypad Enter',
  'key.Escape': 'Esc',
  'key.ShiftLeft': 'Left Shift',
  'key.ShiftRight': 'Right Shift',
  resetSettings: 'Reset settings',
  yourData: 'Your data',
  whatIsStored:
    'Nothing leaves this browser unless you share it. It keeps the settings you change and, only if you say yes, your nickname, scores with their dates and replays, saved games and progress.',
  nothingIsStored: 'Nothing leaves this browser unless you share it, and nothing is stored.',
  keepScores: 'Keep scores on this device',
  erase: 'Erase scores and settings',
  forgetQuestion:
    'Remove the stored scores, replays and progress? They will be gone when you leave this page, and saved games at once.',
  forgetSure: 'Yes, remove them',
  eraseQuestion:
    'Erase every score, replay, saved game and setting, and your progress? This cannot be undone.',
  eraseSure: 'Yes, erase',
  erased: 'Erased',

  about: 'About',
  privacyAndTerms: 'Privacy and terms',
  ages: 'Ages',
  agesText: 'This game suits ages 3 and up. That is not an official rating.',
  terms: 'Terms of use',
  termsText: 'Free to play, copy and change under the MIT licence, with no warranty.',
};

export type SharedMessageName = keyof typeof SHARED_MESSAGES;

export type Translate = (name: string, values?: Record<string, string | number>) => string;

type Messages = Readonly<Record<string, string>>;

/** A message that speaks of sides has a second form, for an arena that is turned a quarter. */
const TURNED = '.turned';

/** A site's text also stands in for our turned form of it, which may be in another language. */
export function mergeMessages(defaults: Messages, own: Messages): Messages {
  const turnedForms = Object.entries(own)
    .map(([name, text]) => [name + TURNED, text] as const)
    .filter(([name]) => Object.hasOwn(defaults, name));
  return { ...defaults, ...Object.fromEntries(turnedForms), ...own };
}

export const createTranslator =
  (messages: Messages, isTurned = false): Translate =>
  (name, values) =>
    ((isTurned ? messages[name + TURNED] : undefined) ?? messages[name] ?? name).replace(
      /\{(\w+)\}/g,
      (whole, key: string) => (values && Object.hasOwn(values, key) ? String(values[key]) : whole),
    );
