import { useState, type ReactNode } from 'react';
import { DIFFICULTIES } from '../../game/core/rules.js';
import { tableName } from '../../store/scores.js';
import { usePlay } from '../../store/usePlay.js';
import { useGameSession } from '../definition.js';
import { ScoreTable, StorageTrouble } from '../ScoreTable.js';
import { Choice } from './fields.js';

export function HighScores(): ReactNode {
  const { game } = useGameSession();
  const run = usePlay((play) => play.run);
  const [difficulty, setDifficulty] = useState(run.difficulty);
  return (
    <>
      <Choice choices={DIFFICULTIES} chosen={difficulty} onChoose={setDifficulty} />
      <ScoreTable table={tableName(game.id, difficulty, run.variant)} />
      <StorageTrouble />
    </>
  );
}
