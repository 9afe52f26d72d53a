#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { asError } from '../../src/store/errors.js';
import { ADMIN_COMMANDS } from './admin/commands.js';
import { readConfig } from './config.js';

const USAGE = `Usage: arkapong-server [command]

With no command, it serves. Its settings come from the environment: see its README.
These commands speak to a running server, and need its ADMIN_TOKEN:

  list [--board ID] [--player ID] [--limit N]   The latest scores
  flags                                         The scores that are held, and why
  reports                                       The scores that people have reported
  pass SCORE                                    Shows it to everyone, and dismisses its reports
  watch SCORE [--page ADDRESS]                  Its replay, or a link to it on a page of yours
  remove SCORE                                  Removes it. The console can undo that for a day
  ban SCORE|PLAYER                              Hides the player's rows, and refuses new ones
  unban SCORE|PLAYER                            Brings them back
  erase CUSTOMER                                Erases a signed-in player, by your site's id for them
  bans                                          Who is banned

  --url ADDRESS   The server, if it is not at HOST and PORT`;

const TEXT = { type: 'string' } as const;
const OPTIONS = { url: TEXT, board: TEXT, player: TEXT, limit: TEXT, cursor: TEXT, page: TEXT };

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ...OPTIONS, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  const config = readConfig(process.env);
  const [name, ...ids] = positionals.map((word) => word.trim());
  if (name === undefined && Object.keys(values).length === 0)
    return (await import('./serve.js')).serve(config);

  const command = ADMIN_COMMANDS.get(name?.toLowerCase() ?? '');
  if (!command || ids.length !== Number(command.takesId)) throw new Error(USAGE);
  const { host, port, adminToken: token } = config;
  if (!token) throw new Error('Set ADMIN_TOKEN to the server’s.');
  const url = values.url ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const [id = ''] = ids;
  await command.run({ ...values, url, token }, command.keepsCase ? id : id.toLowerCase());
}

main().catch((cause: unknown) => {
  console.error(asError(cause).message);
  process.exit(1);
});
