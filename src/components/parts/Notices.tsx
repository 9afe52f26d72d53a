import type { ReactNode } from 'react';
import { useShellState } from '../../store/hooks/context.js';

/** Short messages over the arena. The stylesheet fades each line, so there is no timer to stop. */
export function Notices(): ReactNode {
  return (
    <div className="akp-notices" aria-live="polite">
      {useShellState((state) => state.notices).map(({ id, text, color, isUrgent }) => (
        <div key={id} className="akp-notice" data-akp-color={color} data-urgent={isUrgent}>
          {text}
        </div>
      ))}
    </div>
  );
}
