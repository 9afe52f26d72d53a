import type { ReactNode } from 'react';

/** Icons are path data, to be stroked on a 24 by 24 square. */
export const ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  restart: 'M5.5 9A7.5 7.5 0 1 1 5 14M4.5 4v5.5H10',
  quit: 'M4 11.5L12 4l8 7.5M6.5 10v10h11V10',
  mute: 'M3 9.5v5h3.5L11 19V5L6.5 9.5zM15 9q2 3 0 6M18.5 6q4.5 6 0 12',
  unmute: 'M3 9.5v5h3.5L11 19V5L6.5 9.5zM15.5 9l6 6m0-6l-6 6',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  exitFullscreen: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4',
  menu: 'M4.5 6.5h15M4.5 12h15M4.5 17.5h15',
  close: 'M6 6l12 12M18 6L6 18',
  share: 'M12 15V3.5M8 7l4-4 4 4M8 11H5.5v9.5h13V11H16',
  heart: 'M12 20C1 13 3 5 8 5q2.8 0 4 3 1.2-3 4-3c5 0 7 8-4 15z',
};

export function Icon({ path, className = '' }: { path: string; className?: string }): ReactNode {
  return (
    <svg className={`akp-icon ${className}`.trim()} viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
