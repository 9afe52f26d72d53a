import { useState, type ReactNode } from 'react';
import { DIFFICULTIES } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useSession } from '../root/useSession.js';
import { Choice } from '../ui/fields.js';
import { KeepQuestion } from './ScoreEntry.js';
import { ScoreTable, StorageWarning } from './ScoreTable.js';

export function HighScores(): ReactNode {
  const { game } = useSession();
  const run = useSessionState((state) => state.run);
  const [difficulty, setDifficulty] = useState(run.setup.difficulty);
  return (
    <>
      {!game.scoring.ignoresDifficulty && (
        <Choice choices={DIFFICULTIES} chosen={difficulty} onChoose={setDifficulty} />
      )}
      <ScoreTable difficulty={difficulty} />
      <KeepQuestion />
      <StorageWarning />
    </>
  );
}
