import { installPrograms, missingPrograms } from './programs.js';
import { buildServer, installChromium, installCjkFont, run } from './setup.js';

buildServer();
installChromium();
if (process.env.FULL_MATRIX) {
  installPrograms();
  installCjkFont();
}
run('npx vitest run');
run('npm run build && npm run build:demo');
run('npx playwright test');

const missing = missingPrograms();
if (missing.length > 0)
  console.log(
    `Left out: the server's tests that need ${missing.join(' or ')}, not installed here.`,
  );
