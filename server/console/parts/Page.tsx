import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { Data } from '../useData.js';

interface PageProps {
  title: string;
  /** Under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The heading takes the focus, so that a screen reader says that the page has changed. */
export function Page({ title, lead, actions, children }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Arkapong console`;
    heading.current?.focus();
  }, [title]);
  return (
    <>
      <div className="page-head">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
        <div className="row">{actions}</div>
      </div>
      {children}
    </>
  );
}

export function Card({ title, actions, children }: Omit<PageProps, 'lead'>): ReactNode {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <div className="card-head">
        <h2 id={id}>{title}</h2>
        <div className="row">{actions}</div>
      </div>
      {children}
    </section>
  );
}

export function Loaded<T>({
  data,
  children,
}: {
  data: Data<T>;
  children(value: T): ReactNode;
}): ReactNode {
  if (data.value !== undefined) return children(data.value);
  return data.error ? (
    <p className="problem" role="alert">
      {data.error}
    </p>
  ) : (
    <p className="soft">Loading…</p>
  );
}

export const Empty = ({ children }: { children: ReactNode }): ReactNode => (
  <p className="empty">{children}</p>
);

export const Badge = ({
  tone,
  children,
}: {
  tone?: 'good' | 'warn' | 'bad';
  children: ReactNode;
}): ReactNode => (
  <span className="badge" data-tone={tone}>
    {children}
  </span>
);

export const More = ({ more }: { more?(): void }): ReactNode =>
  more && (
    <button className="more" onClick={more}>
      Show more
    </button>
  );
