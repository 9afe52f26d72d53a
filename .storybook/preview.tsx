import type { Preview } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { configure } from 'storybook/test';
import { PRESET } from '../src/components/games/preset.js';
import { profileFor } from '../src/features/scores/profile.js';
import { fetchRest } from '../src/store/features/install.js';
import '../src/style.css';
import { shownCode } from '../stories/code/shownCode.js';
import { answerSampleRequests } from '../stories/server/fetch.js';
import { withCallLog } from '../stories/support/CallLog.js';
import { withNearViewport } from '../stories/support/NearViewport.js';
import { withPresses } from '../stories/support/Presses.js';
import { storageKeyOf } from '../stories/support/storage.js';

// The usual second is too little for a busy machine.
configure({ asyncUtilTimeout: 20_000 });

// Lazy, so that a story on its own loads none of the docs' code.
const DocsPage = lazy(async () => ({ default: (await import('./DocsPage.js')).DocsPage }));

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true, sort: 'alpha', disableSaveFromUI: true },
    docs: {
      page: () => (
        <Suspense>
          <DocsPage />
        </Suspense>
      ),
      codePanel: true,
      controls: { sort: 'alpha' },
      source: { type: 'dynamic', language: 'tsx', transform: shownCode },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Arkapong',
          ['Props', 'Modes', 'Options', 'Themes', 'Layouts'],
          'Maze Chase',
          ['Props', 'Modes', 'Scenes'],
          'Roll a Ball',
          ['Props', 'Modes', 'Scenes'],
          'Arcade',
          'Your own game',
          'Leaderboard',
          'Level editor',
          'Level gallery',
          'Screens',
          ['Menus', 'Saves and replays', 'Leaderboards', 'Contests', 'Rooms', 'Waits and faults'],
          'Parts',
          'Styling',
          'Languages',
          'Recipes',
        ],
      },
    },
  },
  async beforeAll() {
    // A staged scene has no player whose coming would fetch these.
    await fetchRest(PRESET);
    return answerSampleRequests();
  },
  beforeEach(story) {
    const { erase } = profileFor(storageKeyOf(story));
    erase();
    return erase;
  },
  // From the inside out.
  decorators: [
    (story, context) => story({ args: { ...context.args, storageKey: storageKeyOf(context) } }),
    withPresses,
    withCallLog,
    (story, { parameters }) => (
      <div style={{ maxWidth: 720, margin: 'auto' }}>
        {parameters.css && <style>{parameters.css}</style>}
        {story()}
      </div>
    ),
    withNearViewport,
  ],
} satisfies Preview;
