import { listen, stopAll, type Stop } from '../devices/listen.js';
import type { Difficulty } from '../game/core/rules.js';
import type { Play } from './play.js';
import { profileFor, type Profile } from './profile/profile.js';
import type { Session } from './session.js';

export const profileOf = (session: Session): Profile =>
  profileFor(session.store.getState().config.storageKey);

export const tableName = (game: string, difficulty: Difficulty, variant: string): string =>
  [game, difficulty, variant].filter(Boolean).join('/');

/** The table that the game on show belongs in. */
export const tableOf = (game: string, { run }: Play): string =>
  tableName(game, run.difficulty, run.variant);

export function bestScore(game: string, play: Play): number {
  const table = tableOf(game, play);
  return Math.max(
    play.summary.score,
    play.profile.rows.find((row) => row.table === table)?.score ?? 0,
  );
}

/** Keeps a game in step with a profile, and with what other tabs do to it. */
export function followProfile(session: Session, profile: Profile): Stop {
  const stop = stopAll(
    profile.store.subscribe(session.noteProfile),
    listen(window, { storage: profile.load }),
  );
  profile.load();
  return stop;
}

/** Enters each result. Start it before the site's callbacks, which may restart the game at once. */
export const enterResults = (session: Session): Stop =>
  session.shell.subscribe((play, before) => {
    if (play.status !== 'over' || before.status === 'over') return;
    const { game } = session;
    const { score } = play.summary;
    const details = game.scoreDetails(play.frame.state);
    if (!details || score <= 0) return;
    const table = tableOf(game.id, play);
    profileOf(session).enter({ id: play.run.id, table, score, at: Date.now(), ...details });
  });
