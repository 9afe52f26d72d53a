import { useEffect, useState, type ReactNode } from 'react';
import { CLASSIC, DAILY, DIFFICULTIES, type Difficulty } from '../../../game/core/rules.js';
import { useSessionState } from '../../../store/hooks/context.js';
import { Online } from '../../online/load.js';
import { useSession } from '../../root/useSession.js';
import { Choice } from '../../ui/fields.js';
import { SheetButtons } from '../../ui/Screen.js';
import { ModeName } from '../ModeName.js';
import { KeepQuestion } from '../KeepQuestion.js';
import { ScoreTable, StorageWarning } from '../ScoreTable.js';

/** The table that each game's player last turned to. The sheet closes while a replay from it plays. */
const turnedTo = new WeakMap<object, { from: Difficulty; to: Difficulty }>();

function LocalScores(): ReactNode {
  const session = useSession();
  const { game } = session;
  const run = useSessionState((state) => state.run);
  const [from, last] = [run.setup.difficulty, turnedTo.get(session)];
  const [difficulty, setDifficulty] = useState(last?.from === from ? last.to : from);
  useEffect(
    () => void turnedTo.set(session, { from, to: difficulty }),
    [session, from, difficulty],
  );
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
