import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { shownRank } from '../../store/session/records.js';
import { Button } from '../ui/Button.js';
import { Confetti } from '../ui/Confetti.js';
import { CountUp } from '../ui/CountUp.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { FeatureWait } from '../ui/LoadFailure.js';
import { Card, Heading } from '../ui/Screen.js';
import { ChoiceButtons } from '../ui/SheetButtons.js';
import { Slot } from '../ui/Slot.js';
import { useGameShell } from '../ui/useGameShell.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { RunFigures } from './RunFigures.js';
import { verdictOf } from './verdict.js';

function Result(): ReactNode {
  const { game, resume } = useGameShell();
  const t = useTranslate();
  const summary = useGameStore((state) => state.summary);
  const canPlayOn = useGameStore((state) => state.result?.canPlayOn);
  const rank = useGameStore(shownRank);
  const run = useGameStore((state) => state.run);
  const verdict = verdictOf(game, { summary, run }, t);
  const { FinalScore, ResultButtons, WayBack } = game.view.components;

  return (
    <Card
      name="over"
      title={verdict.text}
      decoration={(verdict.isWin || (rank === 1 && !verdict.isLoss)) && <Confetti />}
    >
      <div className="akp-column">
        <div className="akp-verdict">
          <Heading color={verdict.color}>{verdict.text}</Heading>
          {FinalScore ? (
            <FinalScore />
          ) : (
            <div className="akp-final">
              <span className="akp-visually-hidden">{t('score')}</span>{' '}
              <CountUp value={summary.score} />
            </div>
          )}
        </div>
        <RunFigures rank={rank} />
        <FeatureSlot name="runNote" />
        <Slot name="gameOver" />
        <div className="akp-row">
          {canPlayOn && (
            <Button primary onClick={resume}>
              {t('playOn')}
            </Button>
          )}
          {ResultButtons ? <ResultButtons /> : <RestartAndQuit leads={!canPlayOn} />}
        </div>
        <FeatureSlot name="resultNotes" />
        <FeatureWait />
        <div className="akp-row akp-minor">
          {WayBack && <WayBack />}
          <FeatureSlot name="resultButtons" />
          <ChoiceButtons />
        </div>
      </div>
      <FeatureSlot name="resultTable" />
    </Card>
  );
}

/**
 * The final score and the top ten, with Restart and Quit, once the game is over. Wherever it is
 * placed, it opens over the arena, so the other parts stay in reach.
 */
export function GameOverDialog(): ReactNode {
  const { root } = useGameShell();
  const dialog = (
    <FeatureSlot name="result">
      <Result />
    </FeatureSlot>
  );
  if (!useGameStore((state) => state.status === 'over' && !state.loading)) return null;
  const slot = root.current?.querySelector('.akp-dialog-slot');
  return slot ? createPortal(dialog, slot) : dialog;
}
