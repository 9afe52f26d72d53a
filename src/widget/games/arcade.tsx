import type { Ref } from 'react';
import { Arcade, type ArcadeHandle } from '../../components/arcade/Arcade.js';
import { mountOf } from '../mount.js';

export const mount = mountOf<object>(({ site, handleRef }) => (
  <Arcade {...site} ref={handleRef as unknown as Ref<ArcadeHandle>} />
));
