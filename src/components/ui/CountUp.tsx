import type { ReactNode } from 'react';
import { useFormats } from '../../store/hooks/useTranslate.js';
import { easeOut } from '../render/effects.js';

/** As many as the animation in results.css has steps. */
const STEPS = 20;

/**
 * A number that counts up as it appears. The stylesheet rolls through the steps, so it needs no
 * frames or timers, and the text is the final value all along.
 */
export function CountUp({ value }: { value: number }): ReactNode {
  const { figure } = useFormats();
  const steps = Array.from({ length: STEPS }, (_, step) =>
    figure(Math.round(value * easeOut(step / STEPS))),
  );
  return (
    <span className="akp-count-up" translate="no">
      <span>{figure(value)}</span>
      <span aria-hidden data-steps={steps.join('\n')} />
    </span>
  );
}
