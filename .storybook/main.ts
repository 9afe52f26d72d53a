import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { PACKAGE_ALIASES } from './aliases.ts';
import { sampleSocket } from './sampleSocket.ts';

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
      include: ['src/components/**/*.tsx'],
      shouldIncludePropTagMap: true,
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, { resolve: { alias: PACKAGE_ALIASES }, plugins: [sampleSocket()] }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
} satisfies StorybookConfig;
