import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { projectRoot } from '../../scripts/setup.js';
import type { Files } from './generatedFiles.ts';

export const WIDGET_ZIP = 'arkapong-widget.zip';

/** The widget's files and licences, in the folder that the HTML snippet names. */
export async function widgetZip(): Promise<Files> {
  const folder = join(projectRoot, 'build/widget');
  const vite = join(projectRoot, 'node_modules/vite/bin/vite.js');
  const options = ['--config', 'vite.widget.config.ts', '--outDir', folder, '--sourcemap', 'false'];
  // In a process of its own: the dev server's NODE_ENV would make it a development build.
  await promisify(execFile)(process.execPath, [vite, 'build', ...options], {
    cwd: projectRoot,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  // A fixed date, or every build would be a new download for each visitor's offline copy.
  const zip = zipSync({ arkapong: Object.fromEntries(files) }, { mtime: '2026-01-01' });
  return { [WIDGET_ZIP]: zip };
}
