/** Only type-checked. The expected errors show that the types have not decayed to `any`. */
import { useRef } from 'react';
import { ArenaGrid, Arkapong, useGame, type ArkapongHandle } from 'arkapong';
import { Arcade } from 'arkapong/arcade';
import { mazeChase } from 'arkapong/engine';
import { messages as spanish } from 'arkapong/locales/es';
import { MazeChase } from 'arkapong/maze-chase';
import * as Roll from 'arkapong/roll-a-ball';
import type { ArkapongGameElement } from 'arkapong/widget';
import 'arkapong/widget';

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

export const Clock = () => <b>{Roll.useGame((game) => game.ticksLeft).toFixed()}</b>;
export const translated = <Arkapong messages={{ ...spanish, lives: 'Corazones' }} />;
export const bot = <MazeChase controller={mazeChase.autopilot} />;
export const arcade = (
  <Arcade
    game={null}
    onEvent={(detail) =>
      detail.game === 'roll-a-ball' && detail.event.type === 'cube' && detail.event.player
    }
  />
);
// @ts-expect-error Only Arkapong has bricks.
export const badEvent = <MazeChase onEvent={({ event }) => event.type === 'brickBreak'} />;
// @ts-expect-error Pause cannot be hidden.
export const badHide = <Arkapong hide={['pause']} />;

export function Element() {
  const game = useRef<ArkapongGameElement>(null);
  return (
    <arkapong-game
      ref={game}
      key="a"
      id="game"
      style={{ height: 300 }}
      game="maze-chase"
      last-level="3"
      auto-start
      ongameover={({ detail }) => detail.score.toFixed()}
    >
      <b slot="title">Logo</b>
    </arkapong-game>
  );
}
// @ts-expect-error There is no such theme.
export const badTheme = <arkapong-game theme="sepia" />;
// @ts-expect-error A level is a number.
export const badLevel = <arkapong-game last-level="many" />;
