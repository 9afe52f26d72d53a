import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from '../../../scripts/setup.js';
import { shell } from './shell.ts';

const GIT = 'git -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';

/** Commits and packs a copy of the working tree, so that the checkout's dist is left alone. */
export default async function pack() {
  const scratch = (process.env.INSTALLS_FOLDER = mkdtempSync(join(tmpdir(), 'arkapong-installs-')));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  try {
    const repository = join(scratch, 'repository');
    const files = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], {
      cwd: projectRoot,
      encoding: 'utf8',
    });
    for (const file of files.split('\0').filter(Boolean)) {
      const source = join(projectRoot, file);
      if (existsSync(source)) cpSync(source, join(repository, file));
    }
    await shell(repository, `git init -q && git add . && ${GIT} commit -qm 'Working tree'`);
    for (const modules of ['node_modules', 'server/node_modules'])
      symlinkSync(join(projectRoot, modules), join(repository, modules));
    // A copy, since other tests build the checkout's anew.
    cpSync(join(projectRoot, 'server/dist'), join(repository, 'server/dist'), { recursive: true });
    await shell(repository, 'npm pack --pack-destination ..');
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
