import type { ReactNode } from 'react';

interface TileProps {
  title: string;
  href: string;
  badge: ReactNode;
  children: ReactNode;
}

/** A contest or a gallery in its list, with a link to its page. */
export const Tile = ({ title, href, badge, children }: TileProps): ReactNode => (
  <li className="card">
    <div className="card-head">
      <h2>
        <a href={href}>{title}</a>
      </h2>
      {badge}
    </div>
    {children}
  </li>
);
