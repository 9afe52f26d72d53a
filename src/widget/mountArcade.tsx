import { Arcade, type ArcadeProps } from '../components/arcade/Arcade.js';
import { mountComponent } from './mount.js';

export const mountArcade = mountComponent((props, handleRef) => (
  <Arcade {...(props as ArcadeProps)} ref={handleRef} />
));
