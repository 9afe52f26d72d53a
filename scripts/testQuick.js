import { buildServer, installChromium, run } from './setup.js';

buildServer();
installChromium();
run('npx vitest run --project=!stories');
console.log('Left out: the stories, the demo and the host pages. `npm test` runs those too.');
