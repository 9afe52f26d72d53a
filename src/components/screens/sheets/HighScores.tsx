import { useState, type ReactNode } from 'react';
import { CLASSIC, DAILY, DIFFICULTIES } from '../../../game/core/rules.js';
import { useSessionState } from '../../../store/hooks/context.js';
import { Online } from '../../online/load.js';
import { useSession } from '../../root/useSession.js';
import { Choice } from '../../ui/fields.js';
import { SheetButtons } from '../../ui/Screen.js';
import { ModeName } from '../ModeName.js';
import { KeepQuestion } from '../ScoreEntry.js';
import { ScoreTable, StorageWarning } from '../ScoreTable.js';

function LocalScores(): ReactNode {
  const { game } = useSession();
  const run = useSessionState((state) => state.run);
  const [difficulty, setDifficulty] = useState(run.setup.difficulty);
  const hasOneTable = useSessionState(
    ({ config }) => !!config.scores || config.locked.includes('difficulty'),
  );
  return (
    <>
      {run.mode !== CLASSIC && <ModeName />}
      {!hasOneTable && !game.scoring.ignoresDifficulty && run.mode !== DAILY && (
        <Choice choices={DIFFICULTIES} chosen={difficulty} onChoose={setDifficulty} />
      )}
      <ScoreTable difficulty={difficulty} />
    </>
  );
}

export function HighScores(): ReactNode {
  return (
    <>
      <Online part="Boards">
        <LocalScores />
      </Online>
      <KeepQuestion />
      <StorageWarning />
      <SheetButtons sheets={['openReplay']} />
    </>
  );
}
