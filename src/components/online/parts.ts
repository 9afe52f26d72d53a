/** The entry of the online code. */
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { ONLINE_MESSAGES } from '../../online/messages.js';
import { followPublicName } from '../../online/nickname.js';
import { outboxFor } from '../../online/outbox.js';
import { connectReferee } from '../../online/referee.js';
import { isHidden } from '../../store/config/restrictions.js';
import { profileFor } from '../../store/profile/profile.js';
import type { Embed } from '../../store/session/embed.js';
import type { GameSession } from '../games/definition.js';
import { Boards } from './Boards.js';
import { followRoomProp, PlayOnline, ReturnToRoom } from './PlayOnline.js';
import { RankedNote } from './RankedNote.js';
import { Neighbours, ScoreNews, SendQuestion } from './ScoreNews.js';
import { Erase, ServerData, WhatIsSent } from './ServerData.js';

export const PARTS = {
  PlayOnline,
  ReturnToRoom,
  Boards,
  RankedNote,
  SendQuestion,
  ScoreNews,
  Neighbours,
  WhatIsSent,
  ServerData,
  Erase,
};

/** The arcade's picker only looks after the player's data. */
export function connect(embed: Embed | GameSession): Cleanup {
  const { config } = embed.store.getState();
  const outbox = outboxFor(config.storageKey, config.server);
  embed.addMessages(ONLINE_MESSAGES);
  const stopWatching = combineCleanups(
    outbox.watch(),
    followPublicName(outbox.account, profileFor(config.storageKey)),
  );
  if (!('setReferee' in embed)) return stopWatching;
  return combineCleanups(
    stopWatching,
    followRoomProp(embed),
    isHidden(config, 'scores') ? () => {} : connectReferee(embed, config.server, outbox),
  );
}
