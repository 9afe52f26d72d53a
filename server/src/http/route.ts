/** A route is data: the same schemas check its requests and describe it in OpenAPI. */
import * as v from 'valibot';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';

type Schema<Output = unknown> = v.GenericSchema<unknown, Output>;

/** Who sent a request. */
export interface Caller {
  readonly address: string | undefined;
  /** The hash of their bearer token, which is a player's id if the token is their secret. */
  readonly player: string | undefined;
  readonly isAdmin: boolean;
}

export interface Reply {
  /** The first of the route's `replies` if left out. */
  readonly status?: number;
  readonly body?: unknown;
}

export interface Route<Params = unknown, Query = unknown, Body = unknown> {
  readonly method: 'get' | 'post' | 'patch' | 'delete';
  readonly path: string;
  readonly summary: string;
  /** `bearer` needs any token, and `metrics` its own or the admin's. A `probe` is outside the rate limit. */
  readonly access?: 'bearer' | 'metrics' | 'admin' | 'probe';
  readonly params?: Schema<Params>;
  readonly query?: Schema<Query>;
  readonly body?: Schema<Body>;
  /** In bytes, for a body that is more than a few words. */
  readonly maxBody?: number;
  /** Its successful replies. A body that is a string goes out as plain text. */
  readonly replies: readonly { status: number; description: string; body?: Schema }[];
  handle(
    request: { params: Params; query: Query; body: Body; caller: Caller },
    services: Services,
  ): Promise<Reply> | Reply;
}

/** Infers a handler's types from its schemas. */
export const route = <Params, Query, Body>(definition: Route<Params, Query, Body>): Route =>
  definition;

const MAX_MESSAGE_LENGTH = 200;

/** Throws `bad-request`, naming the first invalid field. */
export function check<T>(part: string, schema: Schema<T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const message = `${v.getDotPath(issue) ?? part}: ${issue.message}`;
  throw new Refusal('bad-request', message.slice(0, MAX_MESSAGE_LENGTH));
}
