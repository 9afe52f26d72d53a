import { useState, type ReactNode } from 'react';
import { act } from './api.js';
import { momentText, shortId } from './format.js';
import { Confirm } from './parts/Confirm.js';
import { Field } from './parts/Field.js';
import { Card, Empty, Loaded, Page } from './parts/Page.js';
import { Scores } from './scores/Scores.js';
import { useData } from './useData.js';

function Bans(): ReactNode {
  const data = useData<{ bans: { player: string; at: number }[] }>('admin/bans');
  return (
    <Loaded data={data}>
      {({ bans }) =>
        bans.length === 0 ? (
          <Empty>Nobody is banned.</Empty>
        ) : (
          <ul className="items">
            {bans.map(({ player, at }) => (
              <li key={player} className="item">
                <div className="item-text">
                  <strong>Player {shortId(player)}</strong>
                  <span className="soft">{momentText(at)}</span>
                </div>
                <button onClick={() => act('Lifted the ban.', 'admin/bans', 'DELETE', { player })}>
                  Lift ban
                </button>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Erase(): ReactNode {
  const [id, setId] = useState('');
  const erase = async (): Promise<void> => {
    if (await act('Erased.', `admin/customers/${encodeURIComponent(id.trim())}`, 'DELETE'))
      setId('');
  };
  return (
    <div className="inline-form">
      <Field label="Your site’s id for the customer" value={id} onChange={setId} />
      <Confirm
        label="Erase"
        disabled={!id.trim()}
        question="Erase their name and entries for good?"
        onConfirm={erase}
      />
    </div>
  );
}

export const Players = (): ReactNode => (
  <Page title="Players">
    <Card title="Latest runs, on any board">
      <Scores query="limit=10" empty="Nobody has sent a score yet." />
    </Card>
    <Card title="Bans">
      <Bans />
    </Card>
    <Card title="Erase a customer">
      <Erase />
    </Card>
  </Page>
);
