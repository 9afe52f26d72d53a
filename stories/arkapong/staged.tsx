import { Layout } from '../../src/components/games/arkapong/Layout.js';
import { Arkapong, type ArkapongProps } from '../../src/index.js';
import { Stage, type Scene } from '../Stage.js';
import { keyOf, sharedControls } from '../support.js';

/** What the stories of the whole game share. */
export const gameMeta = {
  args: { seed: 7, autoStart: false },
  argTypes: {
    ...sharedControls,
    columns: { control: { type: 'range', min: 32, max: 200 } },
    rows: { control: { type: 'range', min: 18, max: 120 } },
    defaultOptions: { control: 'object' },
  },
} as const;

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
