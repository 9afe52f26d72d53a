/** Takes a level whose author has cleared it. Sending it again is safe. */
import { randomBytes } from 'node:crypto';
import {
  MAX_LEVEL_TITLE_LENGTH,
  type PublishRequest,
} from '../../../src/online/galleryProtocol.js';
import { cutName } from '../../../src/store/names.js';
import { cleanName, isProfane } from '../boards/names.js';
import { withPlayer } from '../db/players.js';
import type { LevelRecord } from '../db/tables.js';
import { withSecret, type Caller } from '../http/caller.js';
import { banned, Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { Gallery } from './galleries.js';
import { allLevels } from './levels.js';
import { LEVEL_GAMES } from './setup.js';

const MAX_LEVELS_EACH = 50;

const newId = (): string => randomBytes(8).toString('hex');

export const cleanTitle = (typed: string): string =>
  cutName(typed, MAX_LEVEL_TITLE_LENGTH).trim().toWellFormed();

/** The game would show a text's own title and author, which staff could not change. */
const withoutCredits = (text: string): string =>
  text.replace(/^[^\S\r\n]*(?:title|author)[^\S\r\n]*[:=].*(?:\r\n?|\n)?/gim, '');

export async function publishLevel(
  services: Services,
  gallery: Gallery,
  request: PublishRequest,
  sender: Caller,
): Promise<{ level: LevelRecord; isNew: boolean }> {
  const { config, limits, disk, verifier } = services;
  const { player, address, customer } = withSecret(sender, request.player);
  const [game, title, text] = [
    request.game.trim().toLowerCase(),
    cleanTitle(request.title),
    request.text.toWellFormed(),
  ];
  if (!player)
    throw new Refusal('bad-request', 'player: Expected a player’s secret, or a bearer token');
  if (!LEVEL_GAMES.includes(game))
    throw new Refusal('bad-request', `game: Expected one of ${LEVEL_GAMES.join(', ')}`);
  if (text.includes('\0')) throw new Refusal('bad-request', 'text: Expected plain text');
  await limits.levels.count(address);
  await disk.checkRoom();
  const { digest, words, replay } = await verifier.proveClear({
    game,
    text,
    replay: request.replay,
  });
  if (config.filtersNames && [title, ...words].some(isProfane))
    throw new Refusal('filtered', 'The name filter does not allow that title or author.');

  return withPlayer(services.db, player, async (db, isBanned, { staff_name }) => {
    if (isBanned) throw banned();
    const inGallery = allLevels(db).where('gallery', '=', gallery.id);
    const own = await inGallery
      .clearSelect()
      .select('digest')
      .where('player', '=', player)
      .execute();
    if (own.length >= MAX_LEVELS_EACH && !own.some((level) => level.digest === digest))
      throw new Refusal('too-many', `One player may have ${MAX_LEVELS_EACH} levels in a gallery.`);
    const level: LevelRecord = {
      ...{
        id: newId(),
        gallery: gallery.id,
        board: `level.${newId()}`,
        at: Date.now(),
        removed_at: null,
      },
      ...{ game, title, text: withoutCredits(text), digest, player, plays: 0, clears: 0, likes: 0 },
      name: staff_name ?? customer?.name ?? cleanName(request.name, config.filtersNames),
      state: gallery.review ? 'waiting' : 'shown',
    };
    const isNew = await db
      .insertInto('arkapong_levels')
      .values(level)
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isNew) {
      await db
        .insertInto('arkapong_level_replays')
        .values({ level: level.id, text: replay })
        .execute();
      return { level, isNew: true };
    }
    const first = await inGallery.where('digest', '=', digest).executeTakeFirstOrThrow();
    if (first.player === player && first.title === title && first.state !== 'removed')
      return { level: first, isNew: false };
    throw new Refusal('copied', 'This gallery has that level already.');
  });
}
