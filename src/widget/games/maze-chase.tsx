import { GameRoot } from '../../components/GameRoot.js';
import { MAZE_CHASE } from '../../components/maze-chase/definition.js';
import { mountOf } from '../mount.js';

export const mount = mountOf<object>((props) => <GameRoot game={MAZE_CHASE} {...props} />);
