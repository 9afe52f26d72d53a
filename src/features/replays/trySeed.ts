import { allowsOtherSetups } from '../../store/config/restrictions.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { createRun } from '../../store/session/runConfig.js';
import { isFixedMode, isWatching, type GameShellState } from '../../store/session/state.js';

/** Whether the site lets its player try the game of the replay on show. */
export const mayTrySeed = ({ config, run }: GameShellState): boolean =>
  config.modes.includes(run.mode) && allowsOtherSetups(config);

/** Starts a game with the setup of the replay on show. */
export const trySeed = (shell: GameShell): void =>
  shell.player.leaveFor(() => {
    const state = shell.store.getState();
    const { game, run, local } = state;
    const { mode, setup } = run;
    if (!isWatching(state) || !mayTrySeed(state)) return;
    if (isFixedMode(game, mode)) return shell.runs.restartWith({}, mode);
    const own = local.run.seats[0] ?? 'keyboard';
    const seats = [own === 'bot' ? 'keyboard' : own, 'bot', 'bot'] as const;
    shell.leave();
    shell.runs.begin(createRun(game, { mode, setup, seats, isPinned: true }));
  });
