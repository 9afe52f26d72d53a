import type { ReactNode } from 'react';
import { useFormats } from '../../store/hooks/useTranslate.js';

/** A number or a stopwatch's text, as the player's language writes it. Anything else is left as it is. */
export function Figure({ children }: { children: ReactNode }): ReactNode {
  const { figure } = useFormats();
  return typeof children === 'number' || typeof children === 'string' ? figure(children) : children;
}
