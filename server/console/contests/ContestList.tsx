import type { ReactNode } from 'react';
import type { ContestReply } from '../../src/admin/protocol.js';
import { countText, gameTitle, momentText } from '../format.js';
import { Badge, Empty, Loaded, Page } from '../parts/Page.js';
import { Tile } from '../parts/Tile.js';
import { useData } from '../useData.js';

export function Phase({ contest: { opens, closes } }: { contest: ContestReply }): ReactNode {
  const isPast = (time: string): boolean => Date.parse(time) <= Date.now();
  if (closes && isPast(closes)) return <Badge>Closed</Badge>;
  return opens && !isPast(opens) ? (
    <Badge tone="warn">Not open yet</Badge>
  ) : (
    <Badge tone="good">Open</Badge>
  );
}

export function datesOf({ opens, closes, timeZone }: ContestReply): string {
  const dates = [
    opens && `from ${momentText(opens, timeZone)}`,
    closes && `until ${momentText(closes, timeZone)}`,
  ];
  return opens || closes ? `${dates.filter(Boolean).join(' ')} (${timeZone})` : 'no closing time';
}

export function ContestList(): ReactNode {
  const data = useData<{ boards: ContestReply[] }>('admin/boards');
  return (
    <Page
      title="Contests"
      actions={
        <a className="button" data-primary href="#/contests/_new">
          New contest
        </a>
      }
    >
      <Loaded data={data}>
        {({ boards }) =>
          boards.length === 0 ? (
            <Empty>No contest yet. A title and a game are all that one needs.</Empty>
          ) : (
            <ul className="tiles">
              {boards.map((contest) => (
                <Tile
                  key={contest.id}
                  title={contest.title}
                  href={`#/contests/${contest.id}`}
                  badge={<Phase contest={contest} />}
                >
                  <p className="soft">
                    {gameTitle(contest.game)}, {datesOf(contest)}
                  </p>
                  <p>
                    {countText(contest.entries, 'entry', 'entries')} from{' '}
                    {countText(contest.entrants, 'player')}
                  </p>
                </Tile>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
