import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { showsLocalScores } from '../../store/config/restrictions.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isInRoom } from '../../store/session/room.js';
import { rankOf, tableRows } from '../../store/session/scores.js';
import type { SessionState } from '../../store/session/state.js';
import { Online } from '../online/load.js';
import { RoomResult } from '../rooms/load.js';
import { useSession } from '../root/useSession.js';
import { KeepQuestion } from '../screens/KeepQuestion.js';
import { DailyNote } from '../screens/ModeName.js';
import { RestartAndQuit } from '../screens/RestartAndQuit.js';
import { RunFigures } from '../screens/RunFigures.js';
import { ScoreEntry } from '../screens/ScoreEntry.js';
import { ScoreTable, StorageWarning } from '../screens/ScoreTable.js';
import { verdictOf } from '../screens/verdict.js';
import { Button } from '../ui/Button.js';
import { Confetti } from '../ui/Confetti.js';
import { CountUp } from '../ui/CountUp.js';
import { Card, Heading, SheetButtons } from '../ui/Screen.js';
import { Slot } from '../ui/Slot.js';

function hasRowsToShow(state: SessionState): boolean {
  const { config, result, game } = state;
  return (config.scores ?? (result?.isRanked ? tableRows(game, state) : [])).length > 0;
}

function Result(): ReactNode {
  const { game, resume, watch } = useSession();
  const t = useTranslate();
  const summary = useSessionState((state) => state.summary);
  const canPlayOn = useSessionState((state) => state.result?.canPlayOn);
  const [showsReplay, showsScores] = [useIsShown('replay'), useIsShown('scores')];
  const replay = useSessionState((state) => showsReplay && state.result?.detail.replay);
  const hasTable = useSessionState(hasRowsToShow) && showsScores;
  const rank = useSessionState((state) =>
    showsLocalScores(state.config) ? rankOf(game, state) : 0,
  );
  const hasProgress = useSessionState((state) => state.profile.awards.length > 0);
  const run = useSessionState((state) => state.run);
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
        <DailyNote />
        <Slot name="gameOver" />
        <div className="akp-row">
          {canPlayOn && (
            <Button primary onClick={resume}>
              {t('playOn')}
            </Button>
          )}
          {ResultButtons ? <ResultButtons /> : <RestartAndQuit leads={!canPlayOn} />}
        </div>
        <Online part="ScoreNews">{rank > 0 && <ScoreEntry />}</Online>
        <KeepQuestion forScores={rank > 0} />
        {(rank > 0 || hasProgress) && <StorageWarning />}
        <SheetButtons sheets={replay ? ['share', 'levels', 'modes'] : ['levels', 'modes']}>
          {WayBack && <WayBack />}
          {replay && <Button onClick={() => watch(replay)}>{t('watch')}</Button>}
        </SheetButtons>
      </div>
      <Online part="Neighbours">{hasTable && <ScoreTable isShort />}</Online>
    </Card>
  );
}

/**
 * The final score and the top ten, with Restart and Quit, once the game is over. Wherever it is
 * placed, it opens over the arena, so the other parts stay in reach.
 */
export function GameOverDialog(): ReactNode {
  const { root } = useSession();
  const dialog = useSessionState(isInRoom) ? <RoomResult /> : <Result />;
  if (!useSessionState((state) => state.status === 'over' && !state.opening)) return null;
  const slot = root.current?.querySelector('.akp-dialog-slot');
  return slot ? createPortal(dialog, slot) : dialog;
}
