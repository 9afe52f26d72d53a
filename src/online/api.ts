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
import type { Board, ErrorCode, Period, ReportRequest, ScoreRequest } from './protocol.js';

const TIMEOUT_MS = 10_000;
/** A long replay takes time to send, and to play. */
export const REPLAY_TIMEOUT_MS = 60_000;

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
  /** The board's usual one if left out. */
  readonly period?: Period;
  readonly limit: number;
  readonly cursor?: string;
  readonly around?: string;
}

export interface Api {
  boards(): Promise<Board[]>;
  ticket(board: string): Promise<TicketReply>;
  send(score: ScoreRequest): Promise<ScoreReply>;
  /** With a player's `token`, their held run is among the rows. */
  page(board: string, query: PageQuery, token?: string): Promise<BoardPage>;
  /** `token` proves that a replay which others cannot yet see is the caller's own. */
  replay(id: string, token?: string): Promise<string>;
  report(id: string, report: ReportRequest): Promise<void>;
  player(secret: string): Promise<PlayerReply>;
  /** Gives the name as the server shows it. */
  rename(secret: string, name: string): Promise<string>;
  removePlayer(secret: string): Promise<void>;
  /** Any other route that returns JSON, by its path after `/v1/`. */
  read<T>(schema: v.GenericSchema<unknown, T>, path: string, options?: Call): Promise<T>;
  /** The same, for one that returns nothing. */
  act(path: string, options: Call): Promise<void>;
}

interface Call {
  readonly method?: string;
  readonly body?: object;
  readonly token?: string;
  readonly timeoutMs?: number;
  /** It is sent even if the page closes. Browsers allow that for 64 KiB in all. */
  readonly keepalive?: boolean;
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
      keepalive: options.keepalive,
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

  const read: Api['read'] = async (schema, path, options) =>
    v.parse(schema, await (await call(path, options)).json());

  async function act(path: string, options: Call): Promise<void> {
    const { status } = await call(path, options);
    // A captive portal, or a site's catch-all page, says 200 to anything.
    if (status !== 204) throw new Error(`The server answered ${status}.`);
  }

  return {
    read,
    act,
    boards: async () => (await read(BoardList, 'boards')).boards,
    ticket: (board) => read(TicketReply, 'tickets', { body: { board } }),
    send: (body) => read(ScoreReply, 'scores', { body, timeoutMs: REPLAY_TIMEOUT_MS }),
    page(board, query, token) {
      const given = Object.entries(query).filter(([, value]) => value !== undefined);
      return read(BoardPage, `boards/${board}?${new URLSearchParams(given)}`, { token });
    },
    replay: async (id, token) =>
      (await call(`scores/${id}/replay`, { token, timeoutMs: REPLAY_TIMEOUT_MS })).text(),
    report: (id, body) => act(`scores/${id}/reports`, { body }),
    player: (token) => read(PlayerReply, 'players/me', { token }),
    rename: async (token, name) =>
      (await read(RenameReply, 'players/me', { method: 'PATCH', token, body: { name } })).name,
    removePlayer: (token) => act('players/me', { method: 'DELETE', token }),
  };
}
