import type { ReactNode } from 'react';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';

/** An on-screen button for each action, for a game that has more than a tap can stand for. */
export function TouchButtons({ actions }: { actions: readonly string[] }): ReactNode {
  const { inputs } = useShell();
  const isShown = useShellState(({ device }) => device === 'touch');
  const t = useTranslate();
  if (!isShown) return null;
  return (
    <div className="akp-touch-buttons" data-akp-control aria-hidden>
      {actions.map((action) => (
        <div
          key={action}
          onPointerDown={() => {
            inputs.held.set(`touch ${action}`, action);
            inputs.tapped.push(action);
          }}
          onLostPointerCapture={() => inputs.held.delete(`touch ${action}`)}
        >
          {t(action)}
        </div>
      ))}
    </div>
  );
}
