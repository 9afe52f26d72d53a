import { exec } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** A user's environment: the checkout's own programs are not on PATH, and nothing phones home. */
export const envIn = (folder: string) => ({
  ...process.env,
  PATH: [
    join(folder, 'node_modules', '.bin'),
    ...(process.env.PATH ?? '').split(delimiter).filter((dir) => !dir.includes('node_modules')),
  ].join(delimiter),
  FORCE_COLOR: undefined,
  NO_COLOR: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
});

/** Runs a command line and gives all that it printed. A failure carries that text too. */
export const shell = (folder: string, command: string) =>
  new Promise<string>((resolve, reject) => {
    exec(command, { cwd: folder, env: envIn(folder) }, (error, stdout, stderr) => {
      if (error) reject(new Error(`\`${command}\` failed in ${folder}:\n${stdout}${stderr}`));
      else resolve(stdout + stderr);
    });
  });
