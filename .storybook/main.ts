import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { generatedFiles } from '../demo/plugins/generatedFiles.ts';
import { manualFiles } from '../demo/plugins/manual.ts';
import { PACKAGE_ALIASES } from '../scripts/aliases.ts';
import { GAMES } from '../src/games.ts';
import { keepWidget } from './keepWidget.ts';
import { sampleSocket } from './sampleSocket.ts';

const DOCUMENTED = [
  ...GAMES.map(({ component }) => component),
  'Arcade',
  'LevelEditor',
  'LevelGallery',
  'Leaderboard',
  'ArenaGrid',
  'GameOverDialog',
  'InfoPanel',
  'OptionsPanel',
  'Toolbar',
];

/** The Introduction links to it. A built Storybook has the demo's beside it. */
const manual = { ...generatedFiles('manual/', manualFiles), apply: 'serve' };

export default {
  stories: ['../stories/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  framework: {
    name: '@storybook/react-vite',
    // The project's own Vite config builds a library, with React left out.
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  typescript: {
    // The default reader follows no inherited props, and leaves `@example` in a description.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      // It writes its notes onto every export that it reads, even a plain object.
      include: DOCUMENTED.map((name) => `src/**/${name}.tsx`),
      shouldIncludePropTagMap: true,
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { alias: PACKAGE_ALIASES },
      plugins: [sampleSocket(), keepWidget(), manual],
    }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
} satisfies StorybookConfig;
