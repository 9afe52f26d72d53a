/** A list of published levels, each with what staff can do about it. */
import { useState, type ReactNode } from 'react';
import type { AdminLevel } from '../../src/galleries/definition.js';
import { act } from '../api.js';
import { countText, gameTitle, momentText } from '../format.js';
import { Field } from '../parts/Field.js';
import { Badge } from '../parts/Page.js';
import { PagedList, useToggle } from '../parts/PagedList.js';
import { ReportNotes } from '../parts/ReportNotes.js';
import { Replay } from '../scores/Replays.js';

/** The walls or bricks alone. A level's picture may be what is wrong with it. */
function Outline({ level: { game, text } }: { level: AdminLevel }): ReactNode {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const layers = lines.findIndex((line) => /^(colou?rs|capsules|tricks)\s*[:=]$/i.test(line));
  const rows = lines
    .slice(0, layers < 0 ? undefined : layers)
    .filter((line) => line && !/[:=]|^-{3,}$/.test(line));
  const solid = game === 'maze-chase' ? /[#%]/g : /[^.]/g;
  const path = rows.flatMap((row, y) =>
    [...row.matchAll(solid)].map(({ index }) => `M${index} ${y}h1v1h-1z`),
  );
  return (
    <svg
      className="outline"
      aria-hidden
      viewBox={`0 0 ${Math.max(1, ...rows.map(({ length }) => length))} ${rows.length}`}
    >
      <path d={path.join('')} />
    </svg>
  );
}

function Retitle({ level, onDone }: { level: AdminLevel; onDone(): void }): ReactNode {
  const [title, setTitle] = useState(level.title);
  const [name, setName] = useState(level.name);
  return (
    <form
      className="inline-form"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await act('Renamed.', `admin/levels/${level.id}`, 'PATCH', { title, name })) onDone();
      }}
    >
      <Field label="Title" value={title} onChange={setTitle} />
      <Field label="Author (empty for Anonymous)" value={name} onChange={setName} />
      <button data-primary>Save</button>
    </form>
  );
}

function Level({ level }: { level: AdminLevel }): ReactNode {
  const [open, toggle] = useToggle<'replay' | 'rename'>();
  const { id, title, game, board, reports, player, text } = level;
  const name = level.name || 'Anonymous';
  const facts = [
    name,
    gameTitle(game),
    level.gallery,
    momentText(level.at),
    board && countText(level.plays, 'game'),
  ];
  const ownWords = text.match(/^\s*(title|author)\s*[:=].*/gim);
  return (
    <li>
      <div className="item">
        <Outline level={level} />
        <div className="item-text">
          <strong>
            <bdi>{title}</bdi>
          </strong>
          <span className="soft">{facts.filter(Boolean).join(' · ')}</span>
          {ownWords && <span className="soft">In the game: {ownWords.join(' · ')}</span>}
          {reports.length > 0 && <Badge tone="warn">{countText(reports.length, 'report')}</Badge>}
        </div>
        <div className="row" role="group" aria-label={`The level ${title}`}>
          <button {...toggle('replay')}>Watch</button>
          {(!board || reports.length > 0) && (
            <button
              data-primary
              onClick={() => act(`Passed ${title}.`, `admin/levels/${id}/pass`, 'POST')}
            >
              Pass
            </button>
          )}
          <button {...toggle('rename')}>Rename</button>
          <button
            data-tone="bad"
            onClick={() => act(`Removed ${title}.`, `admin/levels/${id}`, 'DELETE')}
          >
            Remove
          </button>
          <button
            data-tone="bad"
            onClick={() =>
              act(`Banned ${name}, and hid their levels.`, 'admin/bans', 'POST', { player })
            }
          >
            Ban
          </button>
        </div>
      </div>
      <ReportNotes reports={reports} />
      {open === 'rename' && <Retitle level={level} onDone={toggle('rename').onClick} />}
      {open === 'replay' && (
        <div className="replays">
          <Replay game={game} path={`admin/levels/${id}/replay`} caption="Its author clears it" />
        </div>
      )}
    </li>
  );
}

/** `query` is that of `GET /v1/admin/levels`. */
export const Levels = ({ query, empty }: { query: string; empty: string }): ReactNode => (
  <PagedList<AdminLevel>
    path={`admin/levels?${query}`}
    empty={empty}
    renderRow={(level) => <Level key={level.id} level={level} />}
  />
);
