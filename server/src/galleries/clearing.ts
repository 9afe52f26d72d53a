/** Checks that a replay clears a level. It runs in a worker. */
import { arenaOf, bricksOf } from '../../../src/game/arkapong/campaign/build.js';
import { parseLevels } from '../../../src/game/arkapong/campaign/parse.js';
import { eventsOf, type GameSetup } from '../../../src/game/core/rules.js';
import { TextError } from '../../../src/game/core/text.js';
import { readLayout } from '../../../src/game/maze-chase/layout.js';
import { checkWalls } from '../../../src/game/maze-chase/read.js';
import type { Catalog } from '../../../src/game/replay/catalog.js';
import { deflate } from '../../../src/game/replay/compress.js';
import { bindReplay, decodeReplay } from '../../../src/game/replay/decode.js';
import { encodeReplay } from '../../../src/game/replay/encode.js';
import { statesOf } from '../../../src/game/replay/play.js';
import { admit } from '../../../src/game/replay/verify.js';
import { hashOf } from '../hash.js';
import { Refusal } from '../refusal.js';
import { setupOfLevel } from './setup.js';

export interface LevelClaim {
  readonly game: string;
  readonly text: string;
  readonly replay: string;
}

export interface ClearedLevel {
  readonly digest: string;
  /** The title and author in its text, which the game shows. */
  readonly words: string[];
  /** Encoded again. */
  readonly replay: string;
}

/** What is played, however its text is written. */
function essenceOf({ game, text }: LevelClaim): { played: unknown; words: string[] } {
  if (game === 'maze-chase') {
    checkWalls(text);
    const { columns, cells } = readLayout(text);
    return { played: [columns, cells], words: [] };
  }
  const [plan, another] = parseLevels(text);
  if (!plan || another) throw new Refusal('bad-request', 'text: Expected one level');
  const bricks = bricksOf(plan, 0).map((brick) => ({
    ...brick,
    shade: brick.kind === 'portal' && brick.shade,
  }));
  return {
    played: [arenaOf(plan), plan.boss, bricks],
    words: [plan.title ?? '', plan.author ?? ''],
  };
}

export function proveClear(catalog: Catalog, claim: LevelClaim): ClearedLevel {
  const { game, text } = claim;
  let essence;
  try {
    essence = essenceOf(claim);
  } catch (error) {
    throw error instanceof TextError ? new Refusal('bad-request', `text: ${error.message}`) : error;
  }
  const decoded = decodeReplay(claim.replay);
  // Binding it first makes a bad value in its header the replay's fault.
  const engine =
    Object.hasOwn(catalog, decoded.game) && decoded.game === game
      ? catalog[game]?.[decoded.mode]
      : undefined;
  if (engine) bindReplay(decoded, engine);
  const { difficulty, level, lastLevel } = decoded.setup as GameSetup & Record<string, unknown>;
  const free = engine && { difficulty, ...(game === 'maze-chase' && { level, lastLevel }) };
  const bound = admit(catalog, decoded, {
    game,
    setup: { ...setupOfLevel(game, text), ...free },
    commands: ['playOn'],
  });
  for (const state of statesOf(bound, bound.first, () => false)) {
    if (eventsOf(state).some(({ type }) => type === 'levelClear'))
      return {
        digest: hashOf(game, JSON.stringify(essence.played)),
        words: essence.words,
        replay: encodeReplay(bound.replay, deflate),
      };
  }
  throw new Refusal('unfinished', 'That replay does not clear the level.');
}
