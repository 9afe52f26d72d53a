import { Arcade, type ArcadeProps } from '../components/arcade/Arcade.js';
import { mountComponent } from './mount.js';

/** The element's `game` names the arcade itself, so the player chooses. */
export const mountArcade = mountComponent((props, handleRef) => (
  <Arcade {...(props as ArcadeProps)} game={undefined} ref={handleRef} />
));
