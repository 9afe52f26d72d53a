import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import { focusDialog } from '../ui/focusDialog.js';

interface YesOrNoProps {
  /** The name of its message. */
  question: string;
  values?: Record<string, string>;
  onAnswer(isYes: boolean): void;
  /** For one that the player has just brought up. No gets it, so a second Enter agrees to nothing. */
  takesFocus?: boolean;
}

/** A question that goes when it is answered. */
export function YesOrNo({ question, values, onAnswer, takesFocus }: YesOrNoProps): ReactNode {
  const answers = useRef<HTMLSpanElement>(null);
  const t = useTranslate();
  useEffect(() => {
    if (takesFocus) (answers.current?.lastElementChild as HTMLElement).focus();
  }, [takesFocus]);

  return (
    <div className="akp-row akp-minor" role="group" aria-label={t(question, values)}>
      {t(question, values)}
      <span ref={answers} className="akp-row akp-answers">
        {['yes', 'no'].map((answer) => (
          <Button
            key={answer}
            onClick={({ currentTarget }) => {
              focusDialog(currentTarget);
              onAnswer(answer === 'yes');
            }}
          >
            {t(answer)}
          </Button>
        ))}
      </span>
    </div>
  );
}
