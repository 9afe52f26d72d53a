import { fileURLToPath } from 'node:url';

/** Gives a page `window.probe`. Call before loading it. */
export const addProbe = (page) =>
  page.addInitScript({ path: fileURLToPath(new URL('embedding/host/probe.js', import.meta.url)) });
