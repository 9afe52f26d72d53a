import type { ReactNode } from 'react';
import { usePlay } from '../store/usePlay.js';

/** Short news over the arena. The stylesheet fades each line, so there is no timer to stop. */
export function Notices(): ReactNode {
  return (
    <div className="akp-notices" aria-live="polite">
      {usePlay((play) => play.notices).map(({ id, text, hue }) => (
        <div key={id} className="akp-notice" data-hue={hue}>
          {text}
        </div>
      ))}
    </div>
  );
}
