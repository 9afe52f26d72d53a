import { installPackages, run } from './setup.js';

installPackages();
run(['npx vite demo', ...process.argv.slice(2)].join(' '));
