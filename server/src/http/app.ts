/** The Express app: the checks on every request, and then the routes. */
import cors from 'cors';
import express, { type Express, type Request, type RequestHandler } from 'express';
import { hashOf, isSameSecret } from '../hash.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { answerErrors } from './errors.js';
import { describeRoutes } from './openapi.js';
import { isAllowedOrigin } from './origins.js';
import { check, type Caller, type Route } from './route.js';
import { ROUTES } from './routes/index.js';

const MAX_BODY = 4096;
const PREFLIGHT_SECONDS = 7200;

/** A name in an answer must never be taken for markup, even when the address is opened directly. */
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'",
  'X-Content-Type-Options': 'nosniff',
};

function callerOf(request: Request, services: Services, access: Route['access']): Caller {
  const { adminToken, metricsToken } = services.config;
  const token = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  const is = (wanted: string | undefined): boolean =>
    !!token && !!wanted && isSameSecret(token, wanted);
  const isAdmin = is(adminToken);
  const mayCall = {
    probe: true,
    bearer: !!token,
    metrics: isAdmin || is(metricsToken),
    admin: isAdmin,
  };
  if (access === 'metrics' && !metricsToken && !adminToken)
    throw new Refusal('unauthorized', 'Metrics are off. Set METRICS_TOKEN to turn them on.');
  if (access && !mayCall[access])
    throw new Refusal('unauthorized', 'The token in Authorization: Bearer is missing or wrong.');
  return { address: services.addressOf(request), player: token && hashOf(token), isAdmin };
}

const handlersOf = (route: Route, services: Services): RequestHandler[] => [
  // Parsed as JSON whatever its Content-Type, since curl and sendBeacon send other types by default.
  ...(route.body ? [express.json({ limit: route.maxBody ?? MAX_BODY, type: () => true })] : []),
  async (request, response) => {
    const given = {
      caller: callerOf(request, services, route.access),
      params: route.params && check('path', route.params, request.params),
      query: route.query && check('query', route.query, request.query),
      body: route.body && check('body', route.body, request.body),
    };
    const { status = route.replies[0]?.status, body } = await route.handle(given, services);
    if (typeof body === 'string') response.type('text/plain');
    response.status(status as number).send(body);
  },
];

const admit =
  ({ config, metrics }: Services): RequestHandler =>
  (request, response, next) => {
    const stopTimer = metrics.requests.startTimer({ method: request.method });
    response.set(HEADERS).on('finish', () => {
      stopTimer({ route: request.route?.path ?? 'none', status: response.statusCode });
    });
    if (!isAllowedOrigin(config.allowedOrigins, request.get('Origin')))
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
  const serve = (route: Route): void =>
    void app[route.method](route.path, handlersOf(route, services));

  app.use(admit(services));
  app.use(cors({ origin: true, maxAge: PREFLIGHT_SECONDS, exposedHeaders: ['Retry-After'] }));
  routes.filter(({ access }) => access === 'probe').forEach(serve);
  app.use((request, _, next) => limits.requests.count(addressOf(request)).then(next));
  routes.filter(({ access }) => access !== 'probe').forEach(serve);
  if (!config.adminToken) {
    app.use('/v1/admin', () => {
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
