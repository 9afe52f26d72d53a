/** The entry of the leaderboards' code. */
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { isHidden } from '../../store/config/restrictions.js';
import { isGameShell } from '../../store/features/feature.js';
import type { ShellPlugin } from '../../store/shell/plugin.js';
import type { Shell } from '../../store/shell/shell.js';
import { profileFor } from '../scores/index.js';
import { Boards } from './Boards.js';
import { connectClient } from './client.js';
import { ONLINE_MESSAGES } from './messages.js';
import { followPublicName } from './nickname.js';
import { outboxFor } from './outbox.js';
import { RankedNote } from './RankedNote.js';
import { DeviceRank, Neighbours, ScoreNews, SendQuestion } from './ScoreNews.js';
import { Erase, ServerData, WhatIsSent } from './ServerData.js';

/** For every shell, including the arcade's picker: the player's data on the server. */
const DATA_PLUGIN: ShellPlugin = {
  feature: 'leaderboards',
  slots: { dataControls: ServerData },
  wrappers: { privacy: WhatIsSent, erase: Erase },
};

const BOARD_PARTS: Pick<ShellPlugin, 'slots' | 'wrappers'> = {
  slots: { titleNotes: RankedNote, titleFooter: SendQuestion },
  wrappers: {
    scoreTables: Boards,
    scoreEntry: ScoreNews,
    resultScores: Neighbours,
    rankLabel: DeviceRank,
  },
};

export function connect(shell: Shell): Cleanup {
  const { config } = shell.store.getState();
  const outbox = outboxFor(config.storageKey, config.server);
  shell.addMessages(ONLINE_MESSAGES);
  const stopWatching = combineCleanups(
    outbox.watch(),
    followPublicName(outbox.account, profileFor(config.storageKey)),
    shell.plug(DATA_PLUGIN),
  );
  if (!isGameShell(shell) || isHidden(config, 'scores')) return stopWatching;
  const client = connectClient(shell, config.server, outbox);
  return combineCleanups(
    shell.plug({ feature: 'leaderboards', ...BOARD_PARTS, beforeRun: client.admit }),
    stopWatching,
    client.close,
  );
}
