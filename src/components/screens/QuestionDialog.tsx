import { useEffect, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { OpenQuestion } from '../../store/shell/question.js';
import { Button } from '../ui/Button.js';
import { Card, Heading } from '../ui/Screen.js';

/** Puts the rest of the game out of reach, and at the end gives the focus back to the opener. */
function useModality({ opener }: OpenQuestion): void {
  const { root, store } = useShell();
  const covered = useRef<HTMLElement[]>([]);

  // After the dialog has taken the focus, since an inert element drops it.
  useEffect(() => {
    const parts = [...(root.current?.children ?? [])] as HTMLElement[];
    const dialog = parts.find(({ dataset }) => dataset.screen === 'question');
    covered.current = parts.filter((part) => part !== dialog && !part.inert);
    for (const part of covered.current) part.inert = true;
    // The box may be taller than the window.
    if (store.getState().focused) dialog?.firstElementChild?.scrollIntoView?.({ block: 'nearest' });
  }, [root, store]);

  useLayoutEffect(
    () => () => {
      for (const part of covered.current) part.inert = false;
      // Later, since the opener is hidden until this render is complete.
      queueMicrotask(() => {
        const { status, question } = store.getState();
        if (root.current?.matches(':focus') && status !== 'playing' && !question)
          opener?.focus({ preventScroll: true });
      });
    },
    [root, store, opener],
  );
}

function Dialog({ question }: { question: OpenQuestion }): ReactNode {
  const { text, losses, note, answers } = question;
  const { ask } = useShell();
  const t = useTranslate();
  const id = useId();
  useModality(question);

  function answer(act?: () => void): void {
    ask(null);
    act?.();
  }

  return (
    <Card name="question" title={text} describedBy={`${id}losses ${id}note`}>
      <Heading>{text}</Heading>
      {losses && (
        <div id={`${id}losses`} className="akp-losses">
          <div className="akp-label">{t('wouldLose')}</div>
          {losses.map((loss) => (
            <div key={loss}>{loss}</div>
          ))}
        </div>
      )}
      {note && (
        <div id={`${id}note`} className="akp-note akp-soft">
          {note}
        </div>
      )}
      <div className="akp-row">
        {/* It has the focus, so that a second Enter destroys nothing. */}
        {losses && (
          <Button primary data-autofocus onClick={() => answer()}>
            {t('cancel')}
          </Button>
        )}
        {Object.entries(answers).map(([name, act]) => (
          <Button key={name} data-akp-color={losses && 'red'} onClick={() => answer(act)}>
            {t(name)}
          </Button>
        ))}
      </div>
    </Card>
  );
}

/** The question that waits for an answer, over everything else in the box. */
export function QuestionDialog(): ReactNode {
  const question = useShellState((state) => state.question);
  return question && <Dialog key={question.text} question={question} />;
}
