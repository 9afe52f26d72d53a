import type { Root } from 'postcss';
import { defineConfig } from 'vite';
import { ownLicence } from './scripts/licences.ts';
import { sharedBuild } from './vite.config.ts';

/** The entry's own code, and what is loaded only for one game, for the arcade or when wanted. */
const NOT_SHARED = [
  /src\/(widget\/(?!mount\.)|games\.ts|components\/(arcade\/|games\/(load|[^/]+\/))|game\/(?!core\/(?!seats|text)))/,
  /src\/(locales\/|online\/|store\/recordings\/(open|ghost)|components\/(define\/|screens\/sheets\/))/,
  /src\/store\/config\/(sheet|sharing)Messages/,
  /src\/features\/(?!\w+\/index|scores\/(feature|firstSlots|inbox|messages)|daily\/(?!picture)|replays\/(slots|watch|viewer\.ts|messages)|rooms\/(load|access))/,
  /src\/(components\/(render\/(Picture|TextView|textGrid)|ui\/(fields|ValueField|YesOrNo|TextField|withMessages))|devices\/sharing)/,
  /node_modules\/(three|fflate|pako|uqr|@colyseus|msgpackr|ws|tslib)\//,
];

/** What every game needs is one chunk, fetched beside the game's own. */
const isShared = (id: string): boolean => !NOT_SHARED.some((pattern) => pattern.test(id));

/** What Arkapong's modes and Help share with it. Left alone it is three small chunks, which compress badly. */
const ARKAPONG_BASE = {
  name: 'arkapong-base',
  test: /game\/arkapong\/(?!world|index|seats|\w+\/)|games\/arkapong\/(controls|model|Info|hostOptions|toggles)\./,
  // The picker's poster shares the rest, and must not fetch the game.
  includeDependenciesRecursively: false,
};

/** The element has no editor, so its entry need not carry those rules. */
const withoutEditorStyles = {
  postcssPlugin: 'without-editor-styles',
  OnceExit(root: Root): void {
    root.each((node) => {
      if (node.source?.input.file?.endsWith('editor.css')) node.remove();
    });
  },
};

/** The one-tag widget: self-contained, with Preact in place of React at a tenth of its size. */
export default defineConfig({
  plugins: [ownLicence],
  define: { 'process.env.NODE_ENV': '"production"' },
  // No host's rule reaches a shadow root, and an !important there would defeat ::part.
  css: { postcss: { plugins: [withoutEditorStyles] } },
  resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
  build: {
    ...sharedBuild,
    outDir: 'dist/widget',
    lib: { entry: { arkapong: 'src/widget/arkapong.ts' }, formats: ['es'] },
    rolldownOptions: {
      // Lets the entry hold all that it needs, so that the element is defined by one request.
      preserveEntrySignatures: 'allow-extension',
      output: {
        minify: true,
        codeSplitting: { groups: [{ name: 'shared', test: isShared }, ARKAPONG_BASE] },
      },
    },
  },
});
