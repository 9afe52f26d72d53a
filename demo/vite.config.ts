import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import postcss from '../postcss.config.js';
import { checkServer } from '../src/store/config/siteContent.ts';

/** Emits the service worker with the list of all the build's files, so every game plays offline. */
const offline: Plugin = {
  name: 'offline',
  enforce: 'post',
  generateBundle(_, bundle) {
    const publicFiles = readdirSync(new URL('public', import.meta.url));
    // The page goes by its folder: many hosts redirect index.html, and a page cannot be answered
    // with a stored redirect.
    const files = [...Object.keys(bundle), ...publicFiles].map((file) =>
      file === 'index.html' ? './' : file,
    );
    // The other files have their content's hash in their names.
    const hash = createHash('sha256').update(files.join());
    hash.update((bundle['index.html'] as { source: string }).source);
    for (const file of publicFiles)
      hash.update(readFileSync(new URL(`public/${file}`, import.meta.url)));
    const version = hash.digest('hex').slice(0, 12);
    const worker = readFileSync(new URL('offline.js', import.meta.url), 'utf8');
    const source = `const CACHE = '${version}';\nconst FILES = ${JSON.stringify(files)};\n${worker}`;
    this.emitFile({ type: 'asset', fileName: 'offline.js', source });
  },
};

const server = process.env.ARKAPONG_SERVER?.trim();
// Here, and not in every visitor's game.
checkServer(server ?? '');

/** Without a server the online code would never run, but the service worker would still fetch it. */
const withoutOnline: Plugin = {
  name: 'without-online',
  load: (id) =>
    /\/components\/((online|rooms)\/parts|games\/[^/]+\/rooms)\.tsx?$/.test(id)
      ? 'export {};'
      : null,
};

export default defineConfig({
  base: './',
  envPrefix: 'ARKAPONG_SERVER',
  plugins: [react(), offline, !server && withoutOnline],
  css: { postcss },
  // three.js is one large chunk, loaded on demand.
  build: { outDir: '../build/demo', emptyOutDir: true, chunkSizeWarningLimit: 600 },
});
