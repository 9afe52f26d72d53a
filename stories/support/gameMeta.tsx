import type { Meta } from '@storybook/react-vite';
import type { GameDefinition } from '../../src/components/definition.js';
import { GameRoot } from '../../src/components/root/GameRoot.js';
import type { SharedProps } from '../../src/components/root/props.js';
import { GAMES } from '../../src/games.js';
import { usageOf } from '../code/writers.js';
import { Stage } from '../Stage.js';
import { gameControls } from './controls.js';

/** Some props are read once, so a change of control mounts a new game. */
export const keyOf = (props: object): string => JSON.stringify(props);

/** So that a staged game looks the same each time. With a server, the server chooses. */
const withSeed = (props: SharedProps): SharedProps =>
  props.server ? props : { seed: 7, ...props };

/**
 * What the stories of one game share. A story with a `scene` parameter is staged, through the
 * `GameRoot` that the game's component wraps, since `children` would replace the layout.
 */
export function gameMeta(
  definition: GameDefinition,
): Required<Pick<Meta, 'argTypes' | 'parameters' | 'render'>> {
  const game = GAMES.find(({ id }) => id === definition.id) ?? GAMES[0];
  return {
    argTypes: { ...gameControls(game.modes), children: { control: false } },
    parameters: { code: usageOf(game) },
    render: (props, { parameters: { scene } }) => (
      <GameRoot
        key={keyOf(props)}
        game={definition}
        props={scene ? withSeed(props) : props}
        handleRef={null}
      >
        {scene && <Stage {...scene} />}
      </GameRoot>
    ),
  };
}
