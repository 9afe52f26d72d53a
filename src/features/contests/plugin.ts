/** The entry of the code for a `board`. */
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { AnyTicketReply, type BoardRulesReply } from '../../online/contestProtocol.js';
import { dailyBoardId, ticketExpiry } from '../../online/protocol.js';
import { isInContest } from '../../store/config/restrictions.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Run } from '../../store/session/model.js';
import type { RunVerdict, ShellPlugin } from '../../store/shell/plugin.js';
import { ContestData, ContestErase, ContestHelp, ContestPrivacy } from './About.js';
import { attemptsOf } from './attempts.js';
import { BoardClient } from './client.js';
import { connected } from './connected.js';
import { lockedConfig } from './lockedConfig.js';
import { ALL_CONTEST_MESSAGES } from './allMessages.js';
import { ContestTable, EndButton, NearRows, ResultButtons, RunNote, TableButton } from './slots.js';

const CONTEST_PARTS: Omit<ShellPlugin, 'feature'> = {
  sheets: { leaderboard: { Content: ContestTable } },
  wrappers: { privacy: ContestPrivacy, erase: ContestErase },
  slots: {
    help: ContestHelp,
    dataControls: ContestData,
    runNote: RunNote,
    pauseButtons: EndButton,
    firstSheets: TableButton,
    resultNotes: ResultButtons,
    resultButtons: TableButton,
    resultTable: NearRows,
  },
};

/** Outside a contest, the leaderboards send the score. With no ticket, the game is played unranked. */
async function ticketFor({ api, board, shell }: BoardClient, run: Run): Promise<RunVerdict> {
  const { server, hasController } = shell.store.getState().config;
  if (hasController || run.hasHostSeed) return;
  const expiresAt = ticketExpiry(Date.now(), board === dailyBoardId(shell.id));
  return api.read(AnyTicketReply, 'tickets', { body: { board } }).then(
    ({ ticket: text, setup }) => ({
      setup: setup as object as Run['setup'],
      ticket: { server, board, text, expiresAt },
    }),
    () => undefined,
  );
}

/** Applies the board's rules when they come or change. */
function followRules({ shell, store }: BoardClient): Cleanup {
  const describe = (rules?: BoardRulesReply): string =>
    JSON.stringify(
      rules && [rules.game, lockedConfig(shell.store.getInitialState().config, rules)],
    );
  return store.subscribe(({ rules }, before) => {
    if (!rules || describe(rules) === describe(before.rules)) return;
    if (rules.game === shell.id) return shell.configure();
    shell.configure(
      new Error(`game must be ${rules.game}, as the board "${rules.id}" is, but is ${shell.id}.`),
    );
  });
}

export function connect(shell: GameShell): Cleanup {
  const client = new BoardClient(shell);
  const root = shell.root.current as HTMLElement;
  const attempts = isInContest(shell.store.getState().config) && attemptsOf(client);
  const rulesNow = (): BoardRulesReply | undefined => client.store.getState().rules;
  connected.set(shell, client);
  shell.addMessages(ALL_CONTEST_MESSAGES);
  return combineCleanups(
    shell.plug({
      feature: 'contests',
      ...(attempts && CONTEST_PARTS),
      adjustConfig(config) {
        const rules = rulesNow();
        return rules?.id === config.board && rules.game === shell.id
          ? lockedConfig(config, rules)
          : config;
      },
      beforeRun: (_, run) =>
        !!rulesNow() && (attempts ? attempts.admit(run) : ticketFor(client, run)),
    }),
    followRules(client),
    client.watch(root),
    attempts ? attempts.watch(root) : () => {},
    () => connected.delete(shell),
  );
}

export { BoardScreen } from './BoardScreen.js';
