/** The HTTP client for the server. Every response is validated. */
import * as v from 'valibot';
import {
  BoardList,
  BoardPage,
  ErrorReply,
  PlayerReply,
  RenameReply,
  ScoreReply,
  TicketReply,
} from './protocol.js';
import type { Board, ErrorCode, Period, ScoreRequest } from './protocol.js';

const TIMEOUT_MS = 10_000;
/** A long replay takes time to send, and to play. */
const REPLAY_TIMEOUT_MS = 60_000;

/** The server refused the request. Any other error means that it is down, slow or not an arkapong-server. */
export class ServerRefusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterMs: number,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, code: ErrorCode): boolean =>
  error instanceof ServerRefusal && error.code === code;

export interface PageQuery {
  readonly period: Period;
  readonly limit: number;
  readonly cursor?: string;
  readonly around?: string;
}

export interface Api {
  boards(): Promise<Board[]>;
  ticket(board: string): Promise<TicketReply>;
  send(score: ScoreRequest): Promise<ScoreReply>;
  page(board: string, query: PageQuery): Promise<BoardPage>;
  replay(id: string): Promise<string>;
  player(secret: string): Promise<PlayerReply>;
  /** Gives the name as the server shows it. */
  rename(secret: string, name: string): Promise<string>;
  removePlayer(secret: string): Promise<void>;
  /** Any other route that takes and returns JSON. */
  post<T>(path: string, body: object, schema: v.GenericSchema<T>): Promise<T>;
}

interface Call {
  readonly method?: string;
  readonly body?: object;
  readonly token?: string;
  readonly timeoutMs?: number;
}

async function failureOf(response: Response): Promise<Error> {
  const reply = v.safeParse(ErrorReply, await response.json().catch(() => null));
  if (!reply.success) return new Error(`The server answered ${response.status}.`);
  const { code, message } = reply.output.error;
  return new ServerRefusal(code, message, Number(response.headers.get('Retry-After')) * 1000 || 0);
}

/** `signal` aborts every request. */
export function createApi(server: string, signal?: AbortSignal): Api {
  async function call(path: string, options: Call = {}): Promise<Response> {
    const { body, token, method = body ? 'POST' : 'GET', timeoutMs = TIMEOUT_MS } = options;
    const response = await fetch(`${server.replace(/\/$/, '')}/v1/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      // The server needs neither the site's cookies nor the page's address.
      credentials: 'omit',
      referrerPolicy: 'origin',
      signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
    });
    if (!response.ok) throw await failureOf(response);
    return response;
  }

  const read = async <T>(schema: v.GenericSchema<T>, path: string, options?: Call): Promise<T> =>
    v.parse(schema, await (await call(path, options)).json());

  return {
    post: (path, body, schema) => read(schema, path, { body }),
    boards: async () => (await read(BoardList, 'boards')).boards,
    ticket: (board) => read(TicketReply, 'tickets', { body: { board } }),
    send: (body) => read(ScoreReply, 'scores', { body, timeoutMs: REPLAY_TIMEOUT_MS }),
    page: (board, query) =>
      read(BoardPage, `boards/${board}?${new URLSearchParams(Object.entries(query))}`),
    replay: async (id) =>
      (await call(`scores/${id}/replay`, { timeoutMs: REPLAY_TIMEOUT_MS })).text(),
    player: (token) => read(PlayerReply, 'players/me', { token }),
    rename: async (token, name) =>
      (await read(RenameReply, 'players/me', { method: 'PATCH', token, body: { name } })).name,
    async removePlayer(token) {
      const { status } = await call('players/me', { method: 'DELETE', token });
      // A captive portal, or a site's catch-all page, says 200 to anything.
      if (status !== 204) throw new Error(`The server answered ${status}.`);
    },
  };
}
