'use client';

export { LevelGallery } from './features/gallery/LevelGallery.js';

export type { LevelGalleryProps } from './features/gallery/LevelGallery.js';
