export const REPLAY_REST_MESSAGES = {
  watch: 'Watch',
  share: 'Share',
  openReplay: 'Open a replay',
};
