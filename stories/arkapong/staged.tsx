import { Layout } from '../../src/components/arkapong/Layout.js';
import { DIFFICULTIES } from '../../src/game/core/rules.js';
import { Arkapong, type ArkapongProps } from '../../src/index.js';
import { Stage, type Scene } from '../Stage.js';
import { themeControl } from '../support.js';

/** What the stories of the whole game share. */
export const gameMeta = {
  args: { seed: 7, autoStart: false },
  argTypes: {
    seed: { control: 'number' },
    autoStart: { control: 'boolean' },
    autoFocus: { control: 'boolean' },
    difficulty: {
      control: 'inline-radio',
      options: DIFFICULTIES,
      table: { type: { summary: 'Difficulty' } },
    },
    theme: themeControl,
    columns: { control: { type: 'range', min: 32, max: 200 } },
    rows: { control: { type: 'range', min: 18, max: 120 } },
    defaultOptions: { control: 'object' },
    keys: { control: 'object' },
    messages: { control: 'object' },
    className: { control: 'text' },
    style: { control: 'object' },
    children: { control: false },
  },
} as const;

/** Some props are read once, so a change of control mounts a new game. */
export const keyOf = (props: ArkapongProps) => JSON.stringify({ ...props, children: null });

/** Renders the usual layout, held still in a scene until it is clicked. */
export const staged = (scene: Scene) =>
  function StagedGame(props: ArkapongProps) {
    return (
      <Arkapong key={keyOf(props)} {...props}>
        <Layout />
        <Stage {...scene} />
      </Arkapong>
    );
  };
