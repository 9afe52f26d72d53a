import type { ReactNode } from 'react';

/** Icons are path data, to be stroked on a 24 by 24 square. */
export const ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  restart: 'M5.5 9A7.5 7.5 0 1 1 5 14M4.5 4v5.5H10',
  quit: 'M4 11.5L12 4l8 7.5M6.5 10v10h11V10',
  heart: 'M12 20C1 13 3 5 8 5q2.8 0 4 3 1.2-3 4-3c5 0 7 8-4 15z',
};

export function Icon({ path, className = '' }: { path: string; className?: string }): ReactNode {
  return (
    <svg className={`akp-icon ${className}`.trim()} viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
