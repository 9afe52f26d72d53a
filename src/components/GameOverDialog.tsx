import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { tableOf } from '../store/scores.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession, verdictOf } from './definition.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { ScoreEntry } from './ScoreEntry.js';
import { ScoreTable } from './ScoreTable.js';
import { Card, Heading } from './Screen.js';

function Result(): ReactNode {
  const { game, resume } = useGameSession();
  const text = useText();
  const score = usePlay((play) => play.summary.score);
  const verdict = usePlay((play) => verdictOf(game, play, text));
  const hue = usePlay((play) => game.verdictHue?.(play.frame.state));
  const canPlayOn = usePlay((play) => game.playOn?.isOffered(play.frame.state));
  const table = usePlay((play) => tableOf(game.id, play));
  const hasTable = usePlay(
    (play) =>
      !!game.scoreDetails(play.frame.state) && play.profile.rows.some((row) => row.table === table),
  );

  return (
    <Card name="over" title={verdict}>
      <div className="akp-column">
        <div className="akp-verdict">
          <Heading hue={hue}>{verdict}</Heading>
          {game.FinalScore ? (
            <game.FinalScore />
          ) : (
            <div className="akp-final">
              <span className="akp-unseen">{text('score')}</span> {score}
            </div>
          )}
        </div>
        <div className="akp-row">
          {canPlayOn && (
            <Button primary onClick={resume}>
              {text('playOn')}
            </Button>
          )}
          <RestartAndQuit leads={!canPlayOn} />
        </div>
        <ScoreEntry />
      </div>
      {hasTable && <ScoreTable table={table} />}
    </Card>
  );
}

/**
 * The final score and the top ten, with Restart and Quit, once the game is over. Wherever it is
 * placed, it opens over the arena, so the other parts stay in reach.
 */
export function GameOverDialog(): ReactNode {
  const { root } = useGameSession();
  if (!usePlay((play) => play.status === 'over')) return null;
  const slot = root.current?.querySelector('.akp-dialog-slot');
  return slot ? createPortal(<Result />, slot) : <Result />;
}
