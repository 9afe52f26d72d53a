/** Each game as the demo shows it, above the choices that are its own. */
import { lazy, useRef, type ComponentType, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { Arkapong, type ArkapongHandle, type ArkapongProps } from '../src/index.js';
import type { MazeChaseProps } from '../src/maze-chase.js';
import type { RollABallProps } from '../src/roll-a-ball.js';
import { ChoiceRow } from './ChoiceRow.js';
import { LIVELY, PAGES, PRESETS, type Choices, type Page } from './choices.js';

interface PreviewProps {
  shared: Pick<
    ArkapongProps,
    | 'autoFocus'
    | 'seed'
    | 'theme'
    | 'difficulty'
    | 'replay'
    | 'shareUrl'
    | 'server'
    | 'room'
    | 'onRoomChange'
    | 'onStatusChange'
  > & { modes: 'all' };
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
}

const LoadFailure = (): ReactNode => (
  <p className="loading" role="alert">
    This game did not load. Check the connection, then <a href={location.href}>try again</a>.
  </p>
);

type Entry = Record<string, ComponentType<object>>;

const ENTRIES = import.meta.glob<Entry>([
  '../src/*.ts',
  '!**/{index,editor,engine,replay,games,catalog}.ts',
]);

/** A page's component, fetched from its entry when it is first shown. */
const onDemand = ({ id, component }: Page): ComponentType<object> =>
  lazy(async () => {
    const entry = await ENTRIES[`../src/${id}.ts`]?.().catch(() => undefined);
    return { default: entry?.[component] ?? LoadFailure };
  });

const COMPONENTS = Object.fromEntries(PAGES.map((page) => [page.id, onDemand(page)]));
const MazeChase = COMPONENTS['maze-chase'] as ComponentType<MazeChaseProps>;
const RollABall = COMPONENTS['roll-a-ball'] as ComponentType<RollABallProps>;

function ArkapongPreview({ shared, choices, onChange }: PreviewProps): ReactNode {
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

function MazeChasePreview({ shared, choices, onChange }: PreviewProps): ReactNode {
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
function RollABallPreview({ shared, onChange }: PreviewProps): ReactNode {
  return (
    <RollABall
      {...shared}
      onScoreChange={({ scores }) => onChange({ players: scores?.length ?? 1 })}
    />
  );
}

/** The games that the demo has choices of their own for. */
const PREVIEWS: Partial<Record<Page['id'], ComponentType<PreviewProps>>> = {
  arkapong: ArkapongPreview,
  'maze-chase': MazeChasePreview,
  'roll-a-ball': RollABallPreview,
};

export function Preview(props: PreviewProps): ReactNode {
  const Custom = PREVIEWS[props.choices.game];
  const Plain = COMPONENTS[props.choices.game] as ComponentType<object>;
  return Custom ? <Custom {...props} /> : <Plain {...props.shared} />;
}
