/** A list of scores, each with what staff can do about it. */
import type { ReactNode } from 'react';
import type { AdminScore } from '../../src/admin/protocol.js';
import { act } from '../api.js';
import { momentText, numberText, shortId } from '../format.js';
import { Badge } from '../parts/Page.js';
import { PagedList, useToggle } from '../parts/PagedList.js';
import { Rename } from '../parts/Rename.js';
import { ReportNotes } from '../parts/ReportNotes.js';
import { Replays } from './Replays.js';

const FLAGS: Record<NonNullable<AdminScore['held']>, string> = {
  copy: 'Resembles another run',
  autopilot: 'Resembles the autopilot',
  reflexes: 'Reacts faster than a person',
};

const REASONS: Record<AdminScore['reports'][number]['reason'], string> = {
  cheating: 'Reported as cheating',
  name: 'Name reported',
  mine: 'Someone says that it is theirs, and asks for its removal',
};

function Marks({ score: { held, banned, reports } }: { score: AdminScore }): ReactNode {
  return (
    <>
      {banned && <Badge tone="bad">Banned</Badge>}
      {held && <Badge tone="warn">{FLAGS[held]}</Badge>}
      {[...new Set(reports.map(({ reason }) => reason))].map((reason) => (
        <Badge key={reason} tone="warn">
          {REASONS[reason]}
        </Badge>
      ))}
    </>
  );
}

function Score({ score, showsBoard }: { score: AdminScore; showsBoard: boolean }): ReactNode {
  const [open, toggle] = useToggle<'replay' | 'rename'>();
  const { id, player, banned, timeMs, held, reports } = score;
  const name = score.name || 'Anonymous';
  const facts = [
    showsBoard && score.board,
    score.customer ?? `Player ${shortId(player)}`,
    momentText(score.at),
  ];
  return (
    <li>
      <div className="item">
        <div className="item-text">
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <span className="soft">{facts.filter(Boolean).join(' · ')}</span>
          <span className="row">
            <Marks score={score} />
          </span>
        </div>
        <strong className="figure">
          <span className="visually-hidden">Result </span>
          {timeMs ? `${(timeMs / 1000).toFixed(2)} s` : numberText(score.score)}
        </strong>
        <div className="row" role="group" aria-label={`The run of ${name}`}>
          <button {...toggle('replay')}>Watch</button>
          {(held || reports.length > 0) && (
            <button
              data-primary
              onClick={() => act(`Passed the run of ${name}.`, `admin/scores/${id}/pass`, 'POST')}
            >
              Pass
            </button>
          )}
          <button {...toggle('rename')}>Rename</button>
          <button
            data-tone="bad"
            onClick={() => act(`Removed the run of ${name}.`, `scores/${id}`, 'DELETE')}
          >
            Remove
          </button>
          <button
            data-tone="bad"
            onClick={() =>
              act(
                banned ? `Lifted the ban on ${name}.` : `Banned ${name}.`,
                'admin/bans',
                banned ? 'DELETE' : 'POST',
                { player },
              )
            }
          >
            {banned ? 'Lift ban' : 'Ban'}
          </button>
        </div>
      </div>
      <ReportNotes reports={reports} />
      {open === 'rename' && (
        <Rename player={player} name={score.name ?? ''} onDone={toggle('rename').onClick} />
      )}
      {open === 'replay' && <Replays score={score} />}
    </li>
  );
}

/** `query` is that of `GET /v1/admin/scores`. */
export const Scores = ({ query, empty }: { query: string; empty: string }): ReactNode => (
  <PagedList<AdminScore>
    path={`admin/scores?${query}`}
    empty={empty}
    renderRow={(score) => (
      <Score key={score.id} score={score} showsBoard={!query.includes('board=')} />
    )}
  />
);
