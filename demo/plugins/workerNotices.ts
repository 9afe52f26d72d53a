import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { NOTICES } from '../../scripts/licences.ts';
import { projectRoot } from '../../scripts/setup.js';

const IN_WORKER = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

function noticeOf(name: string): string {
  const read = (file: string): string =>
    readFileSync(join(projectRoot, 'node_modules', name, file), 'utf8').trim();
  const { version, license } = JSON.parse(read('package.json'));
  return `\n## ${name} - ${version} (${license})\n\n${read('LICENSE')}\n`;
}

/** Workbox builds the service worker by itself, so Vite's notices leave out what is in it. */
export const workerNotices: Plugin = {
  name: 'worker-notices',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const notices = bundle[NOTICES.fileName];
      if (notices?.type !== 'asset') return this.error(`The build has no ${NOTICES.fileName}.`);
      notices.source += IN_WORKER.map(noticeOf).join('');
    },
  },
};
