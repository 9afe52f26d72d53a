import type { Plugin } from 'vite';

/**
 * Keeps the element's definition in a build. `sideEffects` in package.json names only the built
 * widget, so its source would be dropped as unused.
 */
export const keepWidget = (): Plugin => ({
  name: 'keep-widget',
  transform: (_code, id) =>
    id.endsWith('/src/widget/arkapong.ts') ? { moduleSideEffects: true } : null,
});
