/** Runs the slow checks in test/installs. Any arguments go to Playwright. */
import { spawnSync } from 'node:child_process';
import {
  buildServer,
  canInstallFromDebian,
  findOnPath,
  installChromium,
  installFromDebian,
  installPackages,
  projectRoot,
} from './setup.js';

/** Each Debian package, and the names that its program goes by. */
const PROGRAMS = {
  git: ['git'],
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

const missing = Object.keys(PROGRAMS).filter((name) => !findOnPath(...PROGRAMS[name]));
if (missing.length > 0) {
  if (!canInstallFromDebian()) {
    console.error(
      `The install tests need Linux, and these programs on PATH: ` +
        `${missing.map((name) => PROGRAMS[name][0]).join(', ')}.\n` +
        `On Debian: sudo apt-get install ${missing.join(' ')}`,
    );
    process.exit(1);
  }
  installFromDebian(...missing);
}
installPackages();
buildServer();
installChromium();

// WebKit has no headless mode, and Firefox has no WebGL in its own.
const tests = ['npx', 'playwright', 'test', '--config', 'test/installs', ...process.argv.slice(2)];
const { status } = spawnSync('xvfb-run', ['--auto-servernum', ...tests], {
  cwd: projectRoot,
  stdio: 'inherit',
});
process.exit(status ?? 1);
