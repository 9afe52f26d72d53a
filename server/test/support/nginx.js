/** Real nginx, running the sample of docs/guides/server.md. */
import { execFileSync, spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findNginx, findOpenSsl } from '../../../scripts/programs.js';
import { end, freePort, printed, scratchFolder } from './scratch.js';

const MANUAL = new URL('../../../docs/guides/server.md', import.meta.url);
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Only the two ports and the certificate's folder differ from the printed sample. */
function sampleFor(replacements) {
  const [, sample] = /```nginx\n(.*?)```/s.exec(readFileSync(MANUAL, 'utf8'));
  return Object.entries(replacements).reduce((text, [printed, used]) => {
    if (!text.includes(printed)) throw new Error(`The sample has no ${printed}.`);
    return text.replaceAll(printed, used);
  }, sample);
}

export async function startNginx(serverUrl) {
  const [{ path, remove }, port] = [scratchFolder(), await freePort()];
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync(findOpenSsl(), certificate.split(' '), { cwd: path, stdio: 'ignore' });
  const sample = sampleFor({
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/ssl/scores': path,
    'http://127.0.0.1:2567': serverUrl,
  });
  // Around it, the two logs that a distribution's own nginx.conf turns on.
  const settings = `
    daemon off; master_process off; pid nginx.pid; error_log error.log; error_log stderr notice;
    events {}
    http {
      access_log access.log;
      ${TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${sample}
    }`;
  writeFileSync(join(path, 'nginx.conf'), settings);
  const child = spawn(findNginx(), ['-p', path, '-c', 'nginx.conf', '-e', 'stderr']);
  await printed(child, 'getrlimit');
  return {
    url: `https://127.0.0.1:${port}`,
    logs: () =>
      readdirSync(path)
        .filter((name) => name.endsWith('.log'))
        .map((name) => readFileSync(join(path, name), 'utf8'))
        .join(''),
    remove: () => end(child, 'SIGKILL').then(remove),
  };
}
