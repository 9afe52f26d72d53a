import { installChromium, installPackages, run } from './setup.js';

installPackages();
installChromium();
run('npx vitest run');
run('npm run build && npm run build:demo');
run('npx playwright test');
