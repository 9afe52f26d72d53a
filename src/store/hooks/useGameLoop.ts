import { useEffect } from 'react';
import { useStore } from 'zustand';
import { windowOf } from '../../devices/page.js';
import { TICKS_PER_SECOND } from '../../game/core/rules.js';
import { isRunning } from '../session/state.js';
import type { GameShell } from '../session/gameShell.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game carries on from where it was, instead of leaping ahead. */
const MAX_CATCH_UP_MS = 250;

/** Ticks a game from elapsed time while it runs, and asks for no frames while it does not. */
export function useGameLoop(shell: GameShell): void {
  const running = useStore(shell.store, isRunning);

  useEffect(() => {
    if (!running || !shell.root.current) return;
    const view = windowOf(shell.root.current);
    let lastTime: number | undefined;
    // Half a tick in, the jitter of a 60 Hz screen never yields a frame with no tick or with two.
    let owedTicks = 0.5;

    let request = view.requestAnimationFrame(function onFrame(time) {
      request = view.requestAnimationFrame(onFrame);
      const elapsed = Math.min(time - (lastTime ?? time - TICK_MS), MAX_CATCH_UP_MS);
      owedTicks += (elapsed / TICK_MS) * shell.speed();
      lastTime = time;
      const ticks = Math.floor(owedTicks);
      owedTicks -= ticks;
      try {
        shell.advance(ticks, owedTicks);
      } catch (cause) {
        shell.fail(cause);
      }
    });
    return () => view.cancelAnimationFrame(request);
  }, [shell, running]);
}
