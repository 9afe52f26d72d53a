/** What a browser keeps for a gallery, and for the editor's named drawings. */
import { expect, test } from 'vitest';
import { openDraftStorage } from '../../src/features/editor/draftStorage.js';
import { GalleryClient } from '../../src/features/gallery/client.js';
import fixture from '../fixtures/storage-v1-levels.json';
import { fakeStorage } from '../session/storage.ts';

test('format 1 opens whole', () => {
  Object.assign(fakeStorage().storage, fixture);
  expect(new GalleryClient('https://scores.example', '7b', 'arkapong').author).toEqual({
    secret: '4b1f0c9e7d2a4e58a3c6b7d8e9f00112',
    name: 'Zoë',
  });
  const { nameOf } = openDraftStorage('arkapong', 'arkapong', () => true);
  expect(['ooo', 'xx', '2'].map(nameOf)).toEqual(['Heart', 'Fuse', undefined]);
});
