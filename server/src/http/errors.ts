import type { ErrorRequestHandler } from 'express';
import { ERROR_STATUSES } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';

const RETRY_SECONDS = 5;

/** Express sets `status` on the error of an unreadable request. Any other error is the server's fault. */
function refusalFor(error: Error & { status?: number; limit?: number }): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error.status === 413)
    return new Refusal('too-large', `The body is too large: the limit is ${error.limit} bytes.`);
  if (error.status && error.status < 500)
    return new Refusal('bad-request', `The request cannot be read: ${error.message.slice(0, 200)}`);
}

export const answerErrors =
  ({ log, metrics, databaseHealth }: Services): ErrorRequestHandler =>
  (error, request, response, next) => {
    if (response.headersSent) return next(error);
    const known = refusalFor(error);
    if (!known) {
      log.error({ err: error, route: request.route?.path }, 'A request failed');
      databaseHealth.suspect();
    }
    const { code, message, retryAfter } =
      known ?? new Refusal('unavailable', 'The server cannot do that just now.', RETRY_SECONDS);
    metrics.refusals.inc({ code });
    if (retryAfter) response.set('Retry-After', String(retryAfter));
    if (ERROR_STATUSES[code] === 401) response.set('WWW-Authenticate', 'Bearer');
    response.status(ERROR_STATUSES[code]).json({ error: { code, message } });
  };
