/** Serves the static files: the staff's console, which gets all its data with the admin token, and the widget. */
import { fileURLToPath } from 'node:url';
import express, { Router, type RequestHandler } from 'express';

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-cache',
};

// The build puts every chunk of the server in the folder that has these.
const folderOf = (name: string): string =>
  fileURLToPath(new URL(/* @vite-ignore */ name, import.meta.url));

/** Any page may load it. Every file but the entry has a hash in its name. */
export const serveWidget = (): RequestHandler =>
  express.static(folderOf('widget'), {
    cacheControl: false,
    setHeaders: (response, path) =>
      response.set({
        'Access-Control-Allow-Origin': '*',
        'Cache-Control': path.endsWith('arkapong.js') ? 'no-cache' : 'max-age=31536000, immutable',
        'X-Content-Type-Options': 'nosniff',
      }),
  });

export function serveConsole(): Router {
  return (
    Router({ strict: true })
      // A relative address, since a proxy may have taken a prefix off the path.
      .get('/admin', (_, response) => response.redirect('admin/'))
      .use(
        '/admin/',
        express.static(folderOf('console'), {
          cacheControl: false,
          setHeaders: (response) => response.set(HEADERS),
        }),
      )
  );
}
