/** What the daily game adds to the screens. It is fetched for a site that offers that mode. */
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { DAILY } from '../../game/core/rules.js';
import { dateOf, nextDayAt, today } from '../../store/days.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { DAILY_MESSAGES } from './messages.js';
import { DailyNote, DateAndStreak, StreakFigure } from './slots.js';

/** Keeps the daily game's title screen on the day that it would play. */
function followDay({ store, prepare }: GameShell): Cleanup {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function update(): void {
    clearTimeout(timer);
    const { run, status, onScreen, takeover, loading } = store.getState();
    if (run.mode !== DAILY || status !== 'ready' || !onScreen || takeover || loading) return;
    if (run.variant !== dateOf(today())) prepare({});
    else timer = setTimeout(update, nextDayAt() - Date.now());
  }
  update();
  return combineCleanups(store.subscribe(update), () => clearTimeout(timer));
}

export function connect(shell: GameShell): Cleanup {
  const slots = { modeDetail: DateAndStreak, runNote: DailyNote, figures: StreakFigure };
  shell.addMessages(DAILY_MESSAGES);
  return combineCleanups(shell.plug({ feature: 'daily', slots }), followDay(shell));
}
