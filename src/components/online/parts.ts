/** The entry of the online code. */
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { ONLINE_MESSAGES } from '../../online/messages.js';
import { outboxFor } from '../../online/outbox.js';
import { connectReferee } from '../../online/referee.js';
import { isHidden } from '../../store/config/restrictions.js';
import type { Embed } from '../../store/session/embed.js';
import type { Session } from '../../store/session/session.js';
import { Boards } from './Boards.js';
import { RankedNote } from './RankedNote.js';
import { Neighbours, ScoreNews, SendQuestion } from './ScoreNews.js';
import { EraseConfirm, ServerData, WhatIsSent } from './ServerData.js';

export const PARTS = {
  Boards,
  RankedNote,
  SendQuestion,
  ScoreNews,
  Neighbours,
  WhatIsSent,
  ServerData,
  EraseConfirm,
};

/** The arcade's picker, and a game whose scores are hidden, only look after the player's data. */
export function connect(embed: Embed | Session): Cleanup {
  const { config } = embed.store.getState();
  const outbox = outboxFor(config.storageKey, config.server);
  embed.addMessages(ONLINE_MESSAGES);
  const hasBoards = 'setReferee' in embed && !isHidden(config, 'scores');
  return combineCleanups(
    outbox.watch(),
    ...(hasBoards ? [connectReferee(embed, config.server, outbox)] : []),
  );
}
