export const REPLAY_MESSAGES = {
  replay: 'Replay',
  replayKeys: 'Replay · ← → to seek · ↑ ↓ for speed',
  'opening.replay': 'Opening the replay…',
  'replay.damaged': 'This replay is damaged. Part of it may have been cut off.',
  'replay.newer': 'This replay is from a newer release of the game.',
  'replay.too-long': 'This replay is too long to open.',
  'replay.mismatch': 'This replay is of another game.',
};
