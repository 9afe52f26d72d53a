import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from './Button.js';
import { focusDialog } from './focusDialog.js';

interface YesOrNoProps {
  /** The name of its message. */
  question: string;
  values?: Record<string, string>;
  /** Keep it mounted when this turns false, so that it can hold its place. */
  isAsked: boolean;
  /** Shown in its place once it has been answered here. */
  outcome?: string;
  onAnswer(isYes: boolean): void;
}

/** A question among a screen's other content. Once answered it keeps its room, so that nothing moves. */
export function YesOrNo({ question, values, isAsked, outcome, onAnswer }: YesOrNoProps): ReactNode {
  const [wasAnswered, setAnswered] = useState(false);
  const t = useTranslate();
  if (!isAsked && !wasAnswered) return null;
  return (
    <div className="akp-inline-question akp-minor" data-answered={!isAsked}>
      <div className="akp-row" role="group" aria-label={t(question, values)}>
        {t(question, values)}
        <span className="akp-row akp-answers">
          {['yes', 'no'].map((answer) => (
            <Button
              key={answer}
              onClick={({ currentTarget }) => {
                focusDialog(currentTarget);
                setAnswered(true);
                onAnswer(answer === 'yes');
              }}
            >
              {t(answer)}
            </Button>
          ))}
        </span>
      </div>
      {!isAsked && <div className="akp-soft">{outcome}</div>}
    </div>
  );
}
