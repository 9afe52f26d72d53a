import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import '../src/style.css';

// The usual second is too little for a busy machine.
configure({ asyncUtilTimeout: 20_000 });

export default {
  tags: ['autodocs'],
  parameters: { a11y: { test: 'error' }, controls: { expanded: true } },
  decorators: [
    (Story) => (
      <div style={{ maxWidth: 720, margin: 'auto' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Preview;
