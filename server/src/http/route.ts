/** A route is data: the same schemas check its requests and describe it in OpenAPI. */
import type { Readable } from 'node:stream';
import * as v from 'valibot';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { Access, Caller } from './caller.js';

type Schema<Output = unknown> = v.GenericSchema<unknown, Output>;

export interface Reply {
  /** The first of the route's `replies` if left out. */
  readonly status?: number;
  readonly body?: unknown;
  /** The id of an act of the staff's that can be undone. It goes out as the header `Arkapong-Act`. */
  readonly act?: string;
  /** In place of a body: a file to download, whose name gives its type. */
  readonly file?: { readonly name: string; readonly content: Readable };
}

export interface Route<Params = unknown, Query = unknown, Body = unknown> {
  readonly method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  readonly path: string;
  readonly summary: string;
  readonly access?: Access;
  readonly params?: Schema<Params>;
  readonly query?: Schema<Query>;
  readonly body?: Schema<Body>;
  /** In bytes, for a body that is more than a few words. */
  readonly maxBody?: number;
  /** Called with a body that was answered with 429 or 503, and the time at which it came. */
  onDeferred?(body: unknown, at: number, services: Services): Promise<void>;
  /** Its successful replies. A body that is a string goes out as plain text. */
  readonly replies: readonly {
    status: number;
    description: string;
    body?: Schema;
    type?: string;
  }[];
  handle(
    request: { params: Params; query: Query; body: Body; caller: Caller },
    services: Services,
  ): Promise<Reply> | Reply;
}

export const DONE = [{ status: 204, description: 'Done.' }];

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
