import { DefaultLayout } from '../../src/components/parts/DefaultLayout.js';
import { MazeChase, type MazeChaseProps } from '../../src/maze-chase.js';
import { Stage, type Scene } from '../Stage.js';
import { keyOf, sharedControls } from '../support.js';

export const SMALL_MAZE = `
#############
#o.........o#
#.###.#.###.#
#...........#
#.#.##-##.#.#
_.#.#HHH#.#._
#.#.#####.#.#
#.....P.....#
#############`.trim();

const levelControl = { control: { type: 'number', min: 1, max: 255 } } as const;

/** What the stories of Maze Chase share. */
export const mazeMeta = {
  args: { seed: 7 },
  argTypes: {
    ...sharedControls,
    maze: { control: 'text' },
    level: levelControl,
    lastLevel: levelControl,
  },
  render: (props: MazeChaseProps) => <MazeChase key={keyOf(props)} {...props} />,
} as const;

/** Renders the usual layout, held still in a scene until it is clicked. */
export const staged = (scene: Scene) =>
  function StagedGame(props: MazeChaseProps) {
    return (
      <MazeChase key={keyOf(props)} {...props}>
        <DefaultLayout />
        <Stage {...scene} />
      </MazeChase>
    );
  };

/** The end of the last level. */
export const VICTORY: Scene = {
  status: 'over',
  state: { score: 4210, won: true, phase: 'clear' },
};
