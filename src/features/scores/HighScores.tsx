import { useEffect, useState, type ReactNode } from 'react';
import { ModeName } from '../../components/screens/ModeName.js';
import { FeatureSlot } from '../../components/ui/FeatureSlot.js';
import { Choice } from '../../components/ui/fields.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { CLASSIC, DIFFICULTIES, type Difficulty } from '../../game/core/rules.js';
import { useGameStore } from '../../store/hooks/context.js';
import { isFixedMode } from '../../store/session/state.js';
import { KeepQuestion } from './KeepQuestion.js';
import { ScoreTable, StorageWarning } from './ScoreTable.js';

/** The table that each game's player last turned to. The sheet closes while a replay from it plays. */
const turnedTo = new WeakMap<object, { from: Difficulty; to: Difficulty }>();

function LocalScores(): ReactNode {
  const shell = useGameShell();
  const { game } = shell;
  const run = useGameStore((state) => state.run);
  const [from, last] = [run.setup.difficulty, turnedTo.get(shell)];
  const [difficulty, setDifficulty] = useState(last?.from === from ? last.to : from);
  useEffect(() => void turnedTo.set(shell, { from, to: difficulty }), [shell, from, difficulty]);
  const hasOneTable = useGameStore(
    ({ config }) => !!config.scores || config.locked.includes('difficulty'),
  );
  return (
    <>
      {run.mode !== CLASSIC && <ModeName />}
      {!hasOneTable && !game.scoring.ignoresDifficulty && !isFixedMode(game, run.mode) && (
        <Choice choices={DIFFICULTIES} chosen={difficulty} onChoose={setDifficulty} />
      )}
      <ScoreTable difficulty={difficulty} />
    </>
  );
}

export function HighScores(): ReactNode {
  return (
    <>
      <FeatureSlot name="scoreTables">
        <LocalScores />
      </FeatureSlot>
      <KeepQuestion />
      <StorageWarning />
      <FeatureSlot name="tableFooter" />
    </>
  );
}
