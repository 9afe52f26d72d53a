import { useState, type ReactNode } from 'react';
import type { ContestReply } from '../../src/admin/protocol.js';
import { download, SERVER } from '../api.js';
import { countText, dateText, gameTitle, isBuiltIn, numberText } from '../format.js';
import { Card, Empty, Loaded, Page } from '../parts/Page.js';
import { Snippet, tagOf } from '../parts/Snippet.js';
import { Scores } from '../scores/Scores.js';
import { useData } from '../useData.js';
import { datesOf, Phase } from './ContestList.js';

/** It reserves the game's box, so that the page does not shift when the script comes. */
const GAME_BOX = 'display: block; height: min(560px, 90svh)';

interface Day {
  date: string;
  entries: number;
  players: number;
}

function Days({ days }: { days: Day[] }): ReactNode {
  const most = Math.max(...days.map(({ entries }) => entries));
  if (days.length === 0) return <Empty>Nobody has played yet.</Empty>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Day</th>
          <th scope="col" className="figure">
            Players
          </th>
          <th scope="col" className="figure">
            Entries
          </th>
          <td aria-hidden className="bar" />
        </tr>
      </thead>
      <tbody>
        {days.map(({ date, entries, players }) => (
          <tr key={date}>
            <th scope="row">{dateText(date)}</th>
            <td className="figure">{numberText(players)}</td>
            <td className="figure">{numberText(entries)}</td>
            <td aria-hidden className="bar">
              <progress aria-hidden value={entries} max={most} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function rulesOf({ game, setup, players }: ContestReply): string {
  const { mode, difficulty, level, lives, seconds, maze, levels } = setup;
  const parts = [
    ...[gameTitle(game), mode !== 'classic' && mode, difficulty !== 'normal' && difficulty],
    ...[level && `level ${level}`, (maze || levels) && 'your own levels'],
    ...[lives && countText(Number(lives), 'life', 'lives'), seconds && `${seconds} s`],
    players === 'signed-in' && 'signed-in customers only',
  ];
  return parts.filter(Boolean).join(', ');
}

function ContestSnippet({ contest: { id, game, players } }: { contest: ContestReply }): ReactNode {
  const token = players === 'signed-in' ? 'CUSTOMER_TOKEN' : undefined;
  if (!isBuiltIn(game))
    return (
      <Card title="Put it on your page">
        <pre>{`<Game game={yourGame} features={[contests]} server="${SERVER}" board="${id}" />`}</pre>
      </Card>
    );
  return (
    <Snippet
      tags={[
        tagOf('arkapong-game', { game, board: id, token, loading: 'lazy', style: GAME_BOX }),
        tagOf('arkapong-board', { board: id, token, loading: 'lazy', style: 'margin-top: 1rem' }),
      ]}
    >
      {token && (
        <>
          Have your site put the customer’s JWT in place of <code>{token}</code>, or nothing if they
          are signed out.
        </>
      )}
    </Snippet>
  );
}

export function ContestPage({ contest }: { contest: ContestReply }): ReactNode {
  const { id, game, attemptsPerDay } = contest;
  const [isTrying, setTrying] = useState(false);
  const days = useData<{ days: Day[] }>(`admin/boards/${id}/days`);
  const attempts = attemptsPerDay
    ? `${countText(attemptsPerDay, 'attempt')} a day`
    : 'any number of attempts';
  return (
    <Page
      title={contest.title}
      lead={
        <>
          <Phase contest={contest} /> {rulesOf(contest)}, {attempts}, {datesOf(contest)}
        </>
      }
      actions={
        <>
          {isBuiltIn(game) && (
            <button aria-expanded={isTrying} onClick={() => setTrying(!isTrying)}>
              Try it
            </button>
          )}
          <a className="button" href={`#/contests/${id}/edit`}>
            Edit
          </a>
        </>
      }
    >
      {isTrying && (
        <Card title="As a player sees it">
          <p className="soft">Practice enters nothing. A real entry fixes the contest’s rules.</p>
          <arkapong-game server={SERVER} board={id} storage-key="" theme="auto" />
        </Card>
      )}
      <Card
        title={`${countText(contest.entries, 'entry', 'entries')} from ${countText(contest.entrants, 'player')}`}
        actions={
          <button onClick={() => download(`admin/boards/${id}/entries.csv`, `${id}-entries.csv`)}>
            Download CSV
          </button>
        }
      >
        <Scores
          query={`board=${id}&order=best&limit=10`}
          empty="Entries will be listed here, the best first."
        />
      </Card>
      <ContestSnippet contest={contest} />
      <Card title="By day">
        <Loaded data={days}>{({ days }) => <Days days={days} />}</Loaded>
      </Card>
    </Page>
  );
}
