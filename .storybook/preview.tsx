import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { profileFor } from '../src/store/profile/profile.js';
import '../src/style.css';
import { storageKeyOf } from '../stories/storage.js';

// The usual second is too little for a busy machine.
configure({ asyncUtilTimeout: 20_000 });

export default {
  tags: ['autodocs'],
  parameters: { a11y: { test: 'error' }, controls: { expanded: true } },
  beforeEach(story) {
    const { erase } = profileFor(storageKeyOf(story));
    erase();
    return erase;
  },
  decorators: [
    (Story, story) => (
      <div style={{ maxWidth: 720, margin: 'auto' }}>
        <Story args={{ ...story.args, storageKey: storageKeyOf(story) }} />
      </div>
    ),
  ],
} satisfies Preview;
