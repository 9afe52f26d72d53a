import type { Feature } from '../../store/features/feature.js';
import { fetchPacker } from '../../store/recordings/text.js';
import type { Frame } from '../../store/session/frame.js';
import type { GameShellState } from '../../store/session/state.js';
import { BestScore, HighScoresButton, WhatScoresStore } from './firstSlots.js';
import { inboxOf } from './inbox.js';
import { SCORE_MESSAGES } from './messages.js';

function awardsOf({ local, config }: GameShellState, { events, state }: Frame): string[] {
  const { game, run, driver } = local;
  // A try at a replay's game, or a board's, may be of any level, so it earns nothing.
  if (!driver.countsForScore || run.isPinned || config.board) return [];
  return events.flatMap((event) => game.scoring.awards?.(event, run, state) ?? []);
}

/** High scores, stars and medals on the player's device, kept with their consent. */
export const scores: Feature = {
  name: 'scores',
  messages: SCORE_MESSAGES,
  loadRest: async () => (await import('./rest.js')).rest,
  setUp: () => ({ wrappers: { privacy: WhatScoresStore } }),
  setUpGame(shell) {
    const { local } = shell;
    local.events.on('firstInput', fetchPacker);
    local.events.on('runEnd', (end) => end.entry && inboxOf(shell).put({ end }));
    local.events.on('frame', (frame) => {
      const awards = awardsOf(shell.store.getState(), frame);
      if (awards.length > 0) inboxOf(shell).put({ awards });
    });
    return { slots: { best: BestScore, moreSheets: HighScoresButton } };
  },
};
