import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { projectRoot } from '../../../scripts/setup.js';
import { shell } from './shell.ts';
import { firstSteps } from './snippets.ts';

export const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));

const scratch = () => process.env.INSTALLS_FOLDER as string;
const tarballName = `${manifest.name}-${manifest.version}.tgz`;
export const tarball = () => join(scratch(), tarballName);

/** The exact versions that the project itself is developed with. */
export const pinned = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, manifest.devDependencies[name]]));

export const REACT_19 = pinned('react', 'react-dom', '@types/react', '@types/react-dom');
export const REACT_18 = {
  react: '18.3.1',
  'react-dom': '18.3.1',
  '@types/react': '18.3.12',
  '@types/react-dom': '18.3.1',
};

export const htmlPage = (body: string) =>
  `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Host</title>\n${body}`;

export const readFixture = (path: string) =>
  readFileSync(join(projectRoot, 'test/installs', path), 'utf8');

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Makes a user's project outside the checkout, and installs the package as the guide says. */
export async function createProject(dependencies: object, from: 'tarball' | 'git' = 'tarball') {
  const folder = mkdtempSync(join(scratch(), 'site-'));
  writeFiles(folder, {
    'package.json': JSON.stringify({ name: 'site', private: true, type: 'module', dependencies }),
  });
  if (from === 'git') {
    const repository = join(scratch(), 'repository');
    await shell(folder, firstSteps.installFromGit.replace('/path/to/arkapong', repository));
  } else {
    cpSync(tarball(), join(folder, tarballName));
    await shell(folder, firstSteps.installTarball);
  }
  return folder;
}

/** The files of a page that renders `app`, the source of a component. */
export const reactPage = (name: string, app: string) => ({
  [`${name}.html`]: htmlPage(
    `<div id="root"></div><script type="module" src="/${name}.tsx"></script>`,
  ),
  [`${name}-app.tsx`]: app,
  [`${name}.tsx`]: `
    import { StrictMode, version } from 'react';
    import { createRoot } from 'react-dom/client';
    import App from './${name}-app';
    document.body.dataset.react = version;
    createRoot(document.getElementById('root')!).render(<StrictMode><App /></StrictMode>);`,
});
