import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import postcss from '../postcss.config.js';
import { PACKAGE_ALIASES } from '../scripts/aliases.ts';
import { NOTICES, ownLicence } from '../scripts/licences.ts';
import { checkServer } from '../src/store/config/hostContent.ts';
import { generatedFiles } from './plugins/generatedFiles.ts';
import { manualFiles, storybookStandIn } from './plugins/manual.ts';
import { WIDGET_ZIP, widgetZip } from './plugins/widgetZip.ts';
import { workerNotices } from './plugins/workerNotices.ts';

/** Stores the whole site on a first visit, but for Storybook, which is many times its size. */
const offline = VitePWA({
  // A browser looks for a new worker only at the address of the one that it has.
  filename: 'offline.js',
  injectRegister: 'script-defer',
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['storybook/**'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    // So that a first visit, too, can fetch another game after the network has gone. There is no
    // skipWaiting: a new build takes over once the old one's tabs are closed, so none loses a chunk.
    clientsClaim: true,
    importScripts: ['dropOldCaches.js'],
    inlineWorkboxRuntime: true,
  },
});

const server = process.env.ARKAPONG_SERVER?.trim();
// Here, and not in every visitor's game.
checkServer(server ?? '');

const ONLINE_CODE =
  /\/(src\/(gallery|leaderboard)|features\/((leaderboards|rooms|contests)\/(plugin|entrance)|rooms\/games\/[^/]+\/modes))\.tsx?$/;

/** Without a server the online code would never run, but the service worker would still fetch it. */
const withoutOnline: Plugin = {
  name: 'without-online',
  load: (id) => (ONLINE_CODE.test(id) ? 'export {};' : null),
};

export default defineConfig({
  base: './',
  envPrefix: 'ARKAPONG_SERVER',
  plugins: [
    react(),
    generatedFiles('manual/', manualFiles),
    generatedFiles('storybook/', storybookStandIn),
    generatedFiles(WIDGET_ZIP, widgetZip),
    ownLicence,
    workerNotices,
    offline,
    !server && withoutOnline,
  ],
  resolve: { alias: PACKAGE_ALIASES },
  css: { postcss },
  build: {
    outDir: '../build/demo',
    emptyOutDir: true,
    license: NOTICES,
    // three.js is one large chunk, loaded on demand.
    chunkSizeWarningLimit: 600,
  },
});
