import { useEffect, useRef } from 'react';
import { TICKS_PER_SECOND } from '../game/core/rules.js';
import { isSame } from './isSame.js';
import type { Play } from './play.js';
import type { Session } from './session.js';
import type { GameResult, Status } from './terms.js';

export interface GameCallbacks<Result extends GameResult = GameResult> {
  onScoreChange?(detail: { game: string; score: number; scores?: number[] }): void;
  onStatusChange?(detail: { game: string; status: Status }): void;
  onGameOver?(detail: Result): void;
  /** A bad prop or a fault. The game's box shows the error's message too. */
  onError?(detail: { game: string; error: Error }): void;
}

/** A callback's name, and what to tell it. */
export type Report = readonly [callback: string, detail: object];

export function sharedReports({ game }: Session, play: Play, before?: Play): Report[] {
  const { status, run, error, warning, summary, frame } = play;
  const { score, scores } = summary;
  const reports: Report[] = [];
  if (before && (score !== before.summary.score || !isSame(scores, before.summary.scores))) {
    reports.push(['onScoreChange', { score, ...(scores && { scores: [...scores] }) }]);
  }
  if (before && status !== before.status) {
    reports.push(['onStatusChange', { status }]);
    if (status === 'over') {
      const durationMs = Math.round((frame.state.tick * 1000) / TICKS_PER_SECOND);
      reports.push([
        'onGameOver',
        { score, seed: run.seed, durationMs, ...game.outcome(frame.state) },
      ]);
    }
  }
  if (error && error.message !== before?.error?.message) reports.push(['onError', { error }]);
  if (warning && warning !== before?.warning) reports.push(['onError', { error: warning }]);
  return reports;
}

/** Tells the site's latest callbacks of each change, once and in order. */
export function useCallbacks(
  session: Session,
  callbacks: object,
  reportsOf: (session: Session, play: Play, before?: Play) => Report[],
): void {
  const latest = useRef(callbacks);
  // Outlives the effect, which StrictMode runs twice.
  const lastSeen = useRef<Play>(undefined);
  useEffect(() => {
    latest.current = callbacks;
  });

  useEffect(() => {
    // A callback may restart the game; what follows from that waits for its turn.
    const queue: Report[] = [];
    function report(): void {
      const play = session.store.getState();
      const isBusy = queue.length > 0;
      queue.push(...reportsOf(session, play, lastSeen.current));
      lastSeen.current = play;
      if (isBusy) return;
      for (const [name, detail] of queue) {
        const callback = (latest.current as Record<string, ((detail: object) => void) | null>)[
          name
        ];
        try {
          callback?.({ game: session.game.id, ...detail });
        } catch (error) {
          // The site's own fault: it goes to the site's error handling, and the game goes on.
          reportError(error);
        }
      }
      queue.length = 0;
    }
    report();
    return session.shell.subscribe(report);
  }, [session, reportsOf]);
}
