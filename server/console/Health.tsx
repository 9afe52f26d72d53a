import type { ReactNode } from 'react';
import type { StatusReply } from '../src/admin/protocol.js';
import { act } from './api.js';
import { countText, momentText, numberText } from './format.js';
import { Badge, Card, Empty, Page } from './parts/Page.js';

const megabytes = (bytes: number): string => `${numberText(Math.ceil(bytes / 1e5) / 10)} MB`;

function Webhooks({ webhooks }: Pick<StatusReply, 'webhooks'>): ReactNode {
  if (!webhooks)
    return <Empty>Set WEBHOOK_URL and WEBHOOK_SECRET to tell your site of each entry.</Empty>;
  if (webhooks.failed.length === 0)
    return (
      <p>
        <Badge tone="good">None has failed</Badge>
      </p>
    );
  return (
    <>
      <p>{countText(webhooks.pending, 'webhook')} to deliver.</p>
      <ul className="items">
        {webhooks.failed.map(({ id, type, tries, failure, nextAt }) => (
          <li key={id} className="item-text">
            <strong>
              {type}: {failure}
            </strong>
            <span className="soft">
              {countText(tries, 'try', 'tries')} · next at {momentText(nextAt)} · {id}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Health({ status }: { status: StatusReply }): ReactNode {
  const { version, problems, disk, retentionDays, webhooks } = status;
  const retry = (): unknown => act('Sending them again.', 'admin/webhooks/retry', 'POST');
  return (
    <Page title="Health" lead={`arkapong-server ${version}`}>
      <Card title="Server">
        {problems.length === 0 && (
          <p>
            <Badge tone="good">All is well</Badge>
          </p>
        )}
        {problems.map((problem) => (
          <p key={problem} className="problem">
            {problem}
          </p>
        ))}
      </Card>
      <Card title="Disk">
        {disk.limit > 0 && <progress aria-hidden value={disk.bytes} max={disk.limit} />}
        <p>
          {megabytes(disk.bytes)} in use{disk.limit > 0 && `, of ${megabytes(disk.limit)}`}.
        </p>
        <p className="soft">
          {retentionDays
            ? `Scores are deleted after ${countText(retentionDays, 'day')}.`
            : 'Nothing is ever deleted by itself.'}
          {disk.limit > 0 && ' At the limit, new scores wait in players’ browsers.'}
        </p>
      </Card>
      <Card
        title="Webhooks"
        actions={!!webhooks?.failed.length && <button onClick={retry}>Try again now</button>}
      >
        <Webhooks webhooks={webhooks} />
      </Card>
    </Page>
  );
}
