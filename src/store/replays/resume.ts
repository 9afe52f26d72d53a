import { Recording } from '../../game/replay/recording.js';
import { damaged, ReplayError } from '../../game/replay/replay.js';
import { createTranslator } from '../config/translate.js';
import type { SavedGame } from '../profile/format.js';
import type { GameTypes, Run } from '../session/model.js';
import type { Job } from '../session/opener.js';
import type { SessionParts } from '../session/parts.js';
import { fetchPacker } from '../session/replayText.js';
import { RunLog } from '../session/runLog.js';
import type { RunControls } from '../session/runs.js';
import { openReplay, playThrough } from './open.js';

/** Plays a saved game up to where it was left. Gives what goes on with it. */
export async function openSave(
  parts: SessionParts,
  runs: RunControls,
  job: Job,
  save: SavedGame,
): Promise<() => void> {
  const { get, saver } = parts;
  const { id, seats, variant, hasInput, ticket } = save;
  // Not the replay's own definition: several modes may play by the same rules.
  const {
    game,
    run: { mode, slot },
  } = get();
  fetchPacker();
  try {
    const open = await openReplay(parts, save.replay);
    const { replay } = open;
    const run = { id, mode, slot, seats, variant, ticket, setup: replay.setup } as Run;
    const log = new RunLog();
    const state = await playThrough(open, job, (now, before) => {
      if (now.tick > before.tick) log.count(now.events);
      else log.note(before.tick, game.scoring.entry(before, run)?.notes);
    });
    if (state.over) throw damaged('its game is over.');
    const recording = Recording.after<GameTypes>(replay, game.rules, state);
    return () =>
      saver.adopt(id, state)
        ? runs.begin({ game, run, recording }, { log, hasInput })
        : runs.showTitle(createTranslator(get().config.messages)('endedElsewhere'));
  } catch (error) {
    if (error instanceof ReplayError) saver.condemn(save);
    throw error;
  }
}
