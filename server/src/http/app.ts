/** The Express app: the checks on every request, and then the routes. */
import { pipeline } from 'node:stream/promises';
import cors from 'cors';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import { ERROR_STATUSES } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { callerOf, isToken, tokenOf } from './caller.js';
import { answerErrors } from './errors.js';
import { describeRoutes } from './openapi.js';
import { isAllowedOrigin } from './origins.js';
import { check, type Reply, type Route } from './route.js';
import { ROUTES } from './routes/index.js';
import { serveConsole, serveWidget } from './staticFiles.js';

const MAX_BODY = 4096;
/** Over an hour of play by pointer. */
const MAX_DEFERRED_BODY = 300_000;
const PREFLIGHT_SECONDS = 7200;

/** A name in an answer must never be taken for markup, even when the address is opened directly. */
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'",
  'X-Content-Type-Options': 'nosniff',
};

/** Parses it as JSON whatever its Content-Type, since curl and sendBeacon send other types by default. */
const bodyReader = (limit: number): RequestHandler => express.json({ limit, type: () => true });

async function answer(
  route: Route,
  services: Services,
  request: Request,
  response: Response,
): Promise<void> {
  const caller = await callerOf(request, services, route.access);
  const given = {
    caller,
    params: route.params && check('path', route.params, request.params),
    query: route.query && check('query', route.query, request.query),
    body: route.body && check('body', route.body, request.body),
  };
  let reply: Reply;
  try {
    reply = await route.handle(given, services);
  } catch (error) {
    // The admin's token would have opened these, so each is a wrong guess at it.
    const isDenied =
      error instanceof Refusal && ['forbidden', 'replay-hidden'].includes(error.code);
    if (isDenied && caller.player && !caller.customer)
      await services.limits.guesses.count(caller.address);
    throw error;
  }
  const { status = route.replies[0]?.status as number, body, file, act } = reply;
  if (act) response.set('Arkapong-Act', act);
  if (file) return pipeline(file.content, response.attachment(file.name));
  if (typeof body === 'string') response.type('text/plain');
  response.status(status).send(body);
}

/** Tells a route of a request that the server put off, even if the rate limit did so before the body was read. */
const noteDeferrals =
  ({ onDeferred }: Route, services: Services): ErrorRequestHandler =>
  (error, request, response, next) => {
    const status = error instanceof Refusal ? ERROR_STATUSES[error.code] : (error.status ?? 503);
    if (status !== 429 && status !== 503) return next(error);
    bodyReader(MAX_DEFERRED_BODY)(request, response, () => {
      const noted = onDeferred?.(request.body, response.locals.arrivedAt, services);
      void noted?.catch(() => {}).finally(() => next(error));
    });
  };

/** The console's own requests come from the server's origin, which need not be in `ALLOWED_ORIGINS`. */
function isOwnOrigin(request: Request, { config }: Services): boolean {
  // Over plain HTTP a browser does not say so. The host alone could be an attacker's name for this address.
  const isOwnHost = request.get('Origin') === `http://${request.get('Host')}`;
  return (
    request.get('Sec-Fetch-Site') === 'same-origin' ||
    (isOwnHost &&
      (isToken(tokenOf(request), config.adminToken) || request.path.startsWith('/admin/')))
  );
}

const admit =
  (services: Services): RequestHandler =>
  (request, response, next) => {
    const stopTimer = services.metrics.requests.startTimer({ method: request.method });
    response.locals.arrivedAt = Date.now();
    response.set(HEADERS).on('finish', () => {
      stopTimer({ route: request.route?.path ?? 'none', status: response.statusCode });
    });
    const isAllowed = isAllowedOrigin(services.config.allowedOrigins, request.get('Origin'));
    if (!isAllowed && !isOwnOrigin(request, services))
      throw new Refusal('foreign-origin', 'That origin is not in this server’s ALLOWED_ORIGINS.');
    next();
  };

export function createApp(services: Services): Express {
  const { config, limits, addressOf } = services;
  const routes = ROUTES.filter(({ access }) => access !== 'admin' || config.adminToken);
  const description = describeRoutes(routes);
  const app = express()
    .disable('x-powered-by')
    .disable('etag')
    .set('trust proxy', config.trustProxy);
  const countRequest: RequestHandler = (request, _, next) =>
    limits.requests.count(addressOf(request)).then(next);
  const serve = (route: Route): void =>
    void app[route.method](route.path, [
      ...(route.access === 'probe' ? [] : [countRequest]),
      ...(route.body ? [bodyReader(route.maxBody ?? MAX_BODY)] : []),
      (request: Request, response: Response) => answer(route, services, request, response),
      ...(route.onDeferred ? [noteDeferrals(route, services)] : []),
    ]);

  app.use('/widget', serveWidget());
  app.use(admit(services));
  app.use(cors({ origin: true, maxAge: PREFLIGHT_SECONDS, exposedHeaders: ['Retry-After'] }));
  routes.forEach(serve);
  app.use(countRequest);
  if (config.adminToken) app.use(serveConsole());
  else {
    app.use(['/admin', '/v1/admin'], () => {
      throw new Refusal(
        'not-found',
        'This server has no admin routes, since it has no ADMIN_TOKEN.',
      );
    });
  }
  app.get('/openapi.json', (_, response) => response.json(description));
  app.use(() => {
    throw new Refusal('not-found', 'There is no such route. /openapi.json lists them.');
  });
  return app.use(answerErrors(services));
}
