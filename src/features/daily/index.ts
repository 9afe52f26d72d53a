import type { GameDefinition } from '../../components/definition.js';
import type { Illustration } from '../../components/render/illustration.js';
import { DAILY } from '../../game/core/rules.js';
import type { Config } from '../../store/config/config.js';
import { dateOf, localDayOf, today } from '../../store/days.js';
import type { Feature } from '../../store/features/feature.js';
import { loadWhile } from '../../store/features/loadWhile.js';
import type { Driver } from '../../store/session/drivers/driver.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { FixedMode, GameModel } from '../../store/session/model.js';
import { inboxOf, scores } from '../scores/index.js';
import { dayAward } from './streak.js';

/** As in 20310409. */
const seedOf = (day: number): number => Number(dateOf(day).replaceAll('-', ''));

/** Gives a game the mode `daily`. */
function withDailyMode<Game extends GameModel>(game: Game): Game {
  const modes: GameDefinition['modes'] = (game as GameModel as GameDefinition).modes;
  const todaysRun: FixedMode = () => {
    const day = today();
    const setup = { ...modes?.setupOfDay?.(day), difficulty: 'normal', seed: seedOf(day) } as const;
    return { setup, variant: dateOf(day) };
  };
  const loadPictures = async (): Promise<Record<string, Illustration>> => {
    const [own, { DAILY_PICTURE }] = await Promise.all([
      modes?.loadPictures?.(),
      import('./picture.js'),
    ]);
    return { ...own, [DAILY]: DAILY_PICTURE };
  };
  return {
    ...game,
    modes: { ...modes, fixed: { ...modes?.fixed, [DAILY]: todaysRun }, loadPictures },
  };
}

/** Credits the player's own day once in each daily game that they steer. */
function creditDays(shell: GameShell): void {
  let credited: Driver | undefined;
  shell.local.events.on('frame', () => {
    const { run, driver } = shell.local.state;
    if (run.mode !== DAILY || !driver.countsForScore || driver === credited) return;
    credited = driver;
    inboxOf(shell).put({ awards: [dayAward(shell.id, localDayOf(Date.now()))], isQuiet: true });
  });
}

/** One game for everyone from midnight to midnight UTC, and the player's streak. */
export const daily: Feature = {
  name: 'daily',
  requires: [scores],
  messages: { 'mode.daily': 'Daily game' },
  extendGame: withDailyMode,
  setUpGame(shell) {
    creditDays(shell);
    const keyOf = ({ modes }: Config): string | undefined => modes.find((mode) => mode === DAILY);
    return { attach: () => loadWhile(shell, keyOf, () => import('./plugin.js')) };
  },
};

export type { DailyMessageName } from './messages.js';
