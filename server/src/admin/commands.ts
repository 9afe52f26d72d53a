/** The owner's commands. They speak to a running server, through its admin routes. */
import * as v from 'valibot';
import { linkTo } from '../../../src/game/replay/envelope.js';
import { ErrorReply } from '../../../src/online/protocol.js';
import { BanList, PlayerId, ScoreList, type AdminScore } from './protocol.js';

export interface AdminOptions {
  readonly url: string;
  readonly token: string;
  readonly board?: string;
  readonly player?: string;
  readonly limit?: string;
  readonly cursor?: string;
  readonly page?: string;
}

type Command = (options: AdminOptions, id: string) => Promise<void>;

async function ask(
  { url, token }: AdminOptions,
  method: string,
  path: string,
  body?: object,
): Promise<Response> {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(url.replace(/\/+$/, '') + path, {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch((cause: unknown) => {
    throw new Error(`No server answers at ${url}. Name another with --url.`, { cause });
  });
  if (response.ok) return response;
  const reply = v.safeParse(ErrorReply, await response.json().catch(() => null));
  throw new Error(
    reply.success ? reply.output.error.message : `${url} answered ${response.status}.`,
  );
}

const timeText = (at: number): string => new Date(at).toISOString().slice(0, 16).replace('T', ' ');

/** An invisible character in a name, such as a bidi override, could reverse the rest of the line. */
const printable = (name: string): string => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');

/** `more` gives the columns that follow the name and the score. */
const listing =
  (waiting: string | undefined, more: (row: AdminScore) => object): Command =>
  async (options) => {
    const { board, player, limit, cursor } = options;
    const filters = Object.entries({ board, player, waiting, limit, cursor }).filter(
      ([, value]) => value,
    );
    const query = new URLSearchParams(filters as [string, string][]);
    const response = await ask(options, 'GET', `/v1/admin/scores?${query}`);
    const { rows, next } = v.parse(ScoreList, await response.json());
    const lines = rows.map((row) => {
      const { id, at, board, name, score, timeMs } = row;
      const shared = { at: timeText(at), board, name: printable(name), score };
      return [id, { ...shared, ...(timeMs && { timeMs }), ...more(row) }];
    });
    if (lines.length > 0) console.table(Object.fromEntries(lines));
    else console.log(waiting ? `No ${waiting} scores.` : 'No scores.');
    if (next) console.log(`For more, add --cursor=${next}`);
  };

const list = listing(undefined, ({ player, banned, held }) => ({
  player,
  banned,
  ...(held && { held }),
}));

const flags = listing('flagged', ({ held, resembles }) => ({
  held,
  ...(resembles && { resembles }),
}));

const reports = listing('reported', (row) => ({
  reports: row.reports
    .map(({ reason, note }) => (note ? `${reason}: ${printable(note)}` : reason))
    .join('; '),
}));

const pass: Command = async (options, id) => {
  await ask(options, 'POST', `/v1/admin/scores/${encodeURIComponent(id)}/pass`);
  console.log('Passed.');
};

const scorePath = (id: string): string => `/v1/scores/${encodeURIComponent(id)}`;

const watch: Command = async (options, id) => {
  const replay = await (await ask(options, 'GET', `${scorePath(id)}/replay`)).text();
  console.log(options.page ? linkTo(options.page, replay) : replay);
};

const remove: Command = async (options, id) => {
  await ask(options, 'DELETE', scorePath(id));
  console.log('Removed.');
};

const erase: Command = async (options, id) => {
  await ask(options, 'DELETE', `/v1/admin/customers/${encodeURIComponent(id)}`);
  console.log('Erased.');
};

const changeBan =
  (method: string, done: string): Command =>
  async (options, id) => {
    await ask(
      options,
      method,
      '/v1/admin/bans',
      v.is(PlayerId, id) ? { player: id } : { score: id },
    );
    console.log(done);
  };

const bans: Command = async (options) => {
  const { bans } = v.parse(BanList, await (await ask(options, 'GET', '/v1/admin/bans')).json());
  console.log(bans.map(({ player, at }) => `${player}  ${timeText(at)}`).join('\n') || 'No bans.');
};

export const ADMIN_COMMANDS = new Map<
  string,
  { run: Command; takesId: boolean; keepsCase?: boolean }
>([
  ['list', { run: list, takesId: false }],
  ['flags', { run: flags, takesId: false }],
  ['reports', { run: reports, takesId: false }],
  ['pass', { run: pass, takesId: true }],
  ['watch', { run: watch, takesId: true }],
  ['remove', { run: remove, takesId: true }],
  ['ban', { run: changeBan('POST', 'Banned.'), takesId: true }],
  ['unban', { run: changeBan('DELETE', 'The ban is lifted.'), takesId: true }],
  ['erase', { run: erase, takesId: true, keepsCase: true }],
  ['bans', { run: bans, takesId: false }],
]);
