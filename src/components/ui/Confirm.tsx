import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { listen } from '../../devices/listen.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from './Button.js';

interface ConfirmProps {
  question: string;
  /** What the player may choose beside Cancel, by the names of their messages. */
  deeds: Readonly<Record<string, () => void>>;
  /** A deed takes time and may fail, so it closes the question itself. */
  staysOpen?: boolean;
  onClose(): void;
}

/**
 * Asks before data is lost. It opens below the control that led to it and puts the focus on Cancel,
 * so neither a double click nor a second Enter can say yes.
 */
export function Confirm({ question, deeds, staysOpen, onClose }: ConfirmProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const t = useTranslate();

  useEffect(() => {
    const opener = element.current?.previousElementSibling as HTMLElement;
    element.current?.querySelector('button')?.focus();
    // Heard here, before it can close the whole sheet.
    return listen(element.current as HTMLElement, {
      keydown(event) {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        element.current?.querySelector('button')?.click();
      },
      // The focus must leave before the buttons do.
      click: ({ detail }) => detail <= 1 && opener.focus(),
    });
  }, []);

  function answer({ detail }: MouseEvent, deed?: () => void): void {
    // Opening may scroll the sheet, and bring a button under the second half of a double click.
    if (detail > 1) return;
    deed?.();
    if (!deed || !staysOpen) onClose();
  }

  return (
    <div ref={element} className="akp-confirm" role="group" aria-label={question}>
      <div>{question}</div>
      <div className="akp-row">
        <Button onClick={(event) => answer(event)}>{t('cancel')}</Button>
        {Object.entries(deeds).map(([name, deed]) => (
          <Button key={name} data-akp-color="red" onClick={(event) => answer(event, deed)}>
            {t(name)}
          </Button>
        ))}
      </div>
    </div>
  );
}
