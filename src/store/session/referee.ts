/** What a session knows of a server's boards. src/online has the rest, and is fetched for a site that names one. */
import type { GameModel, Run } from './model.js';

export interface Referee {
  /** A ticket and the server's setup for a run that is about to start, if it can be ranked. It never waits. */
  admit(game: GameModel, run: Run): Pick<Run, 'setup' | 'ticket'> | undefined;
  /** Hears of a score as it enters the device's table. Null for a game too long to record. */
  enter(run: Run, replay: string | null): void;
  /** The player has typed a nickname for that run. */
  rename(runId: string, name: string): void;
}
