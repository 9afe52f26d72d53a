/** The console's frame: the menu, the page that the address names, and the latest notice. */
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import type { ContestReply, StatusReply } from '../src/admin/protocol.js';
import { undo } from './api.js';
import { ContestForm } from './contests/ContestForm.js';
import { ContestList } from './contests/ContestList.js';
import { ContestPage } from './contests/ContestPage.js';
import { Gallery, GalleryList } from './galleries/Galleries.js';
import { GalleryForm } from './galleries/GalleryForm.js';
import { Health } from './Health.js';
import { Log } from './Log.js';
import { Badge, Loaded } from './parts/Page.js';
import { Players } from './Players.js';
import { Review } from './Review.js';
import { notify, refresh, setToken, useSession } from './session.js';
import { SignIn } from './SignIn.js';
import { useData } from './useData.js';

const REFRESH_MS = 30_000;

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

function Contest({
  id,
  status,
  isEditing,
}: {
  id: string;
  status: StatusReply;
  isEditing: boolean;
}): ReactNode {
  return (
    <Loaded data={useData<ContestReply>(`admin/boards/${id}`)}>
      {(contest) =>
        isEditing ? (
          <ContestForm contest={contest} status={status} />
        ) : (
          <ContestPage contest={contest} />
        )
      }
    </Loaded>
  );
}

function pageOf([section, id, action]: string[], status: StatusReply): ReactNode {
  // No id has an underscore.
  if (id === '_new')
    return section === 'galleries' ? <GalleryForm /> : <ContestForm status={status} />;
  if (section === 'galleries')
    return id ? <Gallery key={id} id={id} isEditing={action === 'edit'} /> : <GalleryList />;
  if (section === 'review') return <Review />;
  if (section === 'players') return <Players />;
  if (section === 'health') return <Health status={status} />;
  if (section === 'log') return <Log />;
  return id ? (
    <Contest key={id} id={id} status={status} isEditing={action === 'edit'} />
  ) : (
    <ContestList />
  );
}

function Menu({ section, status }: { section: string; status?: StatusReply }): ReactNode {
  const waiting = Object.values(status?.waiting ?? {}).reduce((sum, count) => sum + count, 0);
  const troubles = (status?.problems.length ?? 0) + (status?.webhooks?.failed.length ?? 0);
  const link = (name: string, label: string, count = 0): ReactNode => (
    <a href={`#/${name}`} aria-current={name === section ? 'page' : undefined}>
      {label}{' '}
      {count > 0 && (
        <Badge tone="warn">
          {count}
          <span className="visually-hidden"> waiting</span>
        </Badge>
      )}
    </a>
  );
  return (
    <nav aria-label="Console">
      {link('contests', 'Contests')}
      {link('galleries', 'Galleries')}
      {link('review', 'Review', waiting)}
      {link('players', 'Players')}
      {link('health', 'Health', troubles)}
      {link('log', 'Log')}
    </nav>
  );
}

function Notice(): ReactNode {
  const { text, act, isError } = useSession(({ notice }) => notice) ?? {};
  return (
    <div className="notice" data-shown={!!text} data-error={isError}>
      <span role="status">{text}</span>
      {act && <button onClick={() => undo(act)}>Undo</button>}
      {text && (
        <button aria-label="Dismiss" onClick={() => notify()}>
          ×
        </button>
      )}
    </div>
  );
}

function Console(): ReactNode {
  const path = useSyncExternalStore(onHashChange, () => location.hash)
    .split('/')
    .slice(1);
  const status = useData<StatusReply>('admin/status');
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <header>
        <strong className="brand">Arkapong</strong>
        <Menu section={path[0] ?? 'contests'} status={status.value} />
        <button onClick={() => setToken('')}>Sign out</button>
      </header>
      <main>
        {status.value && status.error && (
          <p className="problem" role="alert">
            {status.error}
          </p>
        )}
        <Loaded data={status}>{(value) => pageOf(path, value)}</Loaded>
        <Notice />
      </main>
    </>
  );
}

export function App(): ReactNode {
  const token = useSession((session) => session.token);
  return token ? <Console key={token} /> : <SignIn />;
}
