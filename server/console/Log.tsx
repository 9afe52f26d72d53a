import type { ReactNode } from 'react';
import type { Act, ActType } from '../src/admin/protocol.js';
import { undo } from './api.js';
import { momentText, shortId } from './format.js';
import { Page } from './parts/Page.js';
import { PagedList } from './parts/PagedList.js';

const ACTS: Record<ActType, string> = {
  'contest.made': 'Made a contest',
  'contest.changed': 'Changed a contest',
  'contest.deleted': 'Deleted a contest',
  'entries.downloaded': 'Downloaded entries',
  'score.passed': 'Passed a run',
  'score.removed': 'Removed a run',
  'player.renamed': 'Renamed a player',
  'player.banned': 'Banned a player',
  'player.unbanned': 'Lifted a ban',
  'player.erased': 'Erased a customer',
  'gallery.made': 'Made a gallery',
  'gallery.changed': 'Changed a gallery',
  'gallery.deleted': 'Deleted a gallery',
  'level.passed': 'Passed a level',
  'level.renamed': 'Renamed a level',
  'level.removed': 'Removed a level',
  'webhooks.retried': 'Sent webhooks again',
  'act.undone': 'Undid an act',
};

const rowOf = ({ id, type, target, name, at, canUndo }: Act): ReactNode => (
  <li key={id} className="item">
    <div className="item-text">
      <strong>{ACTS[type]}</strong>
      <span className="soft">
        {[momentText(at), name, shortId(target)].filter(Boolean).join(' · ')}
      </span>
    </div>
    {canUndo && (
      <button aria-label={`Undo: ${ACTS[type]}`} onClick={() => undo(id)}>
        Undo
      </button>
    )}
  </li>
);

export const Log = (): ReactNode => (
  <Page title="Log" lead="What staff have done, here or by the API or the command line.">
    <div className="card">
      <PagedList path="admin/acts?limit=50" empty="Nothing yet." renderRow={rowOf} />
    </div>
  </Page>
);
