/** Gets a fresh clone ready. It runs before anything is installed, so it uses only Node. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** The browser cases of `npm test`: those tagged `@main`, each for its first game and theme. */
export const MAIN_CASES = '^(?!.*@other-).*@main';

/** The headless shell comes first: it has no window to draw, and runs the tests a third sooner. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Runs a command line in the project, and ends this process if it fails. */
export function run(command, env = {}) {
  const options = { cwd: projectRoot, stdio: 'inherit', shell: true };
  const { status } = spawnSync(command, { ...options, env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

/** The same for several at once. It waits for all of them. */
export async function runTogether(...commands) {
  const options = { cwd: projectRoot, stdio: 'inherit', shell: true };
  const exits = await Promise.all(commands.map((command) => once(spawn(command, options), 'exit')));
  if (exits.some(([status]) => status !== 0)) process.exit(1);
}

/** Installs a folder's packages, unless they were installed from this very lock file. */
export function installPackages(folder = '.') {
  const lock = readFileSync(join(projectRoot, folder, 'package-lock.json'), 'utf8');
  const stamp = join(projectRoot, folder, 'node_modules', '.installed-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  // An `npm ci` by hand leaves no stamp.
  const list = `npm ls --include=dev --prefix ${folder}`;
  const isInstalled =
    !existsSync(stamp) && spawnSync(list, { cwd: projectRoot, shell: true }).status === 0;
  if (!isInstalled) run(`npm ci --include=dev --ignore-scripts --prefix ${folder}`);
  writeFileSync(stamp, lock);
}

/** Builds the server into server/dist, and first installs what that needs. */
export function buildServer() {
  installPackages();
  installPackages('server');
  run('node scripts/bundleServer.js');
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const findOnPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => resolve(dir, name)))
    .find(isProgram);

/** Ubuntu is left out: its `chromium` is only a stub for a snap. */
export const canInstallFromDebian = () =>
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

export function installFromDebian(...packages) {
  run(
    `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`,
    {
      DEBIAN_FRONTEND: 'noninteractive',
    },
  );
}

/** The Chromium that is named in CHROMIUM_PATH or is on PATH, if any. */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (!named) return findOnPath(...CHROMIUM_NAMES);
  const found = findOnPath(named);
  if (!found) throw new Error(`CHROMIUM_PATH is "${named}", but there is no such program.`);
  return found;
}

/** Makes sure that there is a Chromium: the machine's, or Debian's, or Playwright's. */
export function installChromium() {
  if (findChromium()) return;
  if (canInstallFromDebian()) installFromDebian('chromium-headless-shell', 'fonts-dejavu-core');
  else run('npx playwright install chromium');
}

/** Without such a font, Japanese and Chinese text is measured as a row of empty boxes. */
export function installCjkFont() {
  if (canInstallFromDebian() && !existsSync('/usr/share/fonts/truetype/wqy'))
    installFromDebian('fonts-wqy-microhei');
}

/** How every test starts Chromium. With no path, Playwright uses its own download. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
});

/** Compositing on an emulated GPU would take longer than most tests do. WebGL still works. */
export function quickChromiumOptions() {
  const options = chromiumOptions();
  return { ...options, args: [...options.args, '--disable-gpu-compositing'] };
}
