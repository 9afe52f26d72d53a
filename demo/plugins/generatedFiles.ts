import { extname } from 'node:path';
import type { Plugin } from 'vite';

export type Files = Record<string, string | Uint8Array>;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
};

/** Adds files whose paths all begin with `prefix`. The dev server makes them when one is asked for. */
export const generatedFiles = (prefix: string, generate: () => Files | Promise<Files>): Plugin => ({
  name: `generated:${prefix}`,
  async generateBundle() {
    for (const [fileName, source] of Object.entries(await generate()))
      this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      const path = url.slice(1).replace(/\?.*/, '').replace(/\/$/, '/index.html');
      if (!path.startsWith(prefix)) return next();
      Promise.resolve(generate()).then((files) => {
        if (!Object.hasOwn(files, path)) return next();
        response.writeHead(200, { 'content-type': TYPES[extname(path)] }).end(files[path]);
      }, next);
    });
  },
});
