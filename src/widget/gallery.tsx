import { LevelGallery, type LevelGalleryProps } from '../features/gallery/LevelGallery.js';
import { mountComponent } from './mount.js';

export const mountPart = mountComponent((props) => (
  <LevelGallery {...(props as object as LevelGalleryProps)} />
));
