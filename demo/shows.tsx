/** Each game as the demo shows it, above the choices that are its own. */
import { lazy, useRef, type ComponentType, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { Arkapong, type ArkapongHandle, type ArkapongProps } from '../src/index.js';
import { ChoiceRow } from './ChoiceRow.js';
import { LIVELY, PRESETS, type Choices, type GameId } from './choices.js';

interface ShowProps {
  shared: Pick<ArkapongProps, 'autoFocus' | 'seed' | 'theme' | 'difficulty'>;
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
}

const LoadFailure = (): ReactNode => (
  <p className="loading" role="alert">
    This game did not load. Check the connection, then reload the page.
  </p>
);

const onDemand = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> => lazy(async () => ({ default: await load().catch(() => LoadFailure) }));

const MazeChase = onDemand(async () => (await import('../src/maze-chase.js')).MazeChase);
const RollABall = onDemand(async () => (await import('../src/roll-a-ball.js')).RollABall);
const Arcade = onDemand(async () => (await import('../src/arcade.js')).Arcade);

function ArkapongShow({ shared, choices, onChange }: ShowProps): ReactNode {
  const game = useRef<ArkapongHandle>(null);

  function playPreset(name: string): void {
    game.current?.setOptions(PRESETS[name] ?? {});
    game.current?.restart();
    game.current?.focus();
  }

  return (
    <>
      <Arkapong
        {...shared}
        ref={game}
        defaultOptions={LIVELY}
        onOptionsChange={({ options }) => onChange({ options })}
      />
      <ChoiceRow
        label="Presets"
        choices={Object.keys(PRESETS)}
        isChosen={(name) => shallow(choices.options, PRESETS[name])}
        onChoose={playPreset}
      />
    </>
  );
}

function MazeChaseShow({ shared, choices, onChange }: ShowProps): ReactNode {
  return (
    <>
      <MazeChase key={choices.level} {...shared} level={choices.level} />
      <ChoiceRow
        label="Level"
        choices={[1, 2, 3, 5, 13]}
        isChosen={(level) => level === choices.level}
        onChoose={(level) => onChange({ level })}
      />
    </>
  );
}

/** Its title screen chooses how many play, and the site hears of that as a new list of scores. */
function RollABallShow({ shared, onChange }: ShowProps): ReactNode {
  return (
    <RollABall
      {...shared}
      onScoreChange={({ scores }) => onChange({ players: scores?.length ?? 1 })}
    />
  );
}

export const SHOWS: Record<GameId, ComponentType<ShowProps>> = {
  arkapong: ArkapongShow,
  'maze-chase': MazeChaseShow,
  'roll-a-ball': RollABallShow,
  arcade: ({ shared }) => <Arcade {...shared} />,
};
