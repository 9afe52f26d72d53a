/** Only type-checked. The expected errors show that the types have not decayed to `any`. */
import { useRef } from 'react';
import { ArenaGrid, Arkapong, useGame, type ArkapongHandle } from 'arkapong';

function Score() {
  const score: number = useGame((game) => game.score);
  return <output>{score}</output>;
}

export function Game({ save }: { save(score: number): void }) {
  const game = useRef<ArkapongHandle>(null);
  return (
    <Arkapong ref={game} theme="light" onGameOver={({ score }) => save(score)}>
      <Score />
      <ArenaGrid />
      <button onClick={() => game.current?.setOptions({ muncher: true })}>Muncher</button>
    </Arkapong>
  );
}

// @ts-expect-error There is no such difficulty.
export const badDifficulty = <Arkapong difficulty="hrad" />;
// @ts-expect-error There is no such option.
export const badOption = <Arkapong defaultOptions={{ lasers: true }} />;
