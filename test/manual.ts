/** The manual's pages, and the code samples in them. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../scripts/setup.js';

export const readPage = (page) => readFileSync(join(projectRoot, page), 'utf8');

export const DOCS = readdirSync(join(projectRoot, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

export const samplesIn = (page) =>
  [...readPage(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, code], index) => ({
    name: `${page} ${index + 1}`,
    language,
    code,
  }));

/** The one sample of a page that has this text. */
export function sampleWith(page, text) {
  const found = samplesIn(page).filter(({ code }) => code.includes(text));
  if (found.length !== 1) throw new Error(`${page} has ${found.length} samples with "${text}".`);
  return found[0].code;
}
