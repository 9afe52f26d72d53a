/** Serves the built demo, library and test hosts from the project's folder. */
import { preview } from 'vite';
import { projectRoot } from '../../scripts/setup.js';

/** `?policy=` sets a page's Content-Security-Policy. A page that Playwright answers for may not reach loopback. */
function setPolicy(request, response, next) {
  const policy = new URL(request.url, 'http://127.0.0.1').searchParams.get('policy');
  if (policy) response.setHeader('Content-Security-Policy', policy);
  next();
}

await preview({
  plugins: [
    {
      name: 'policy',
      configurePreviewServer: ({ middlewares }) => void middlewares.use(setPolicy),
    },
  ],
  configFile: false,
  logLevel: 'error',
  root: projectRoot,
  appType: 'mpa',
  build: { outDir: '.' },
  // A sandboxed frame has no origin, and fetches module scripts with CORS.
  preview: { host: '127.0.0.1', port: Number(process.env.TEST_PORT), strictPort: true, cors: true },
});
