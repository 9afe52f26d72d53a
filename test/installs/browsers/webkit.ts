import { join } from 'node:path';
import { startServer } from '../support/startServer.ts';
import type { Driver } from './driver.ts';

const KEY_CODES = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/**
 * WebKitGTK's MiniBrowser, over plain WebDriver. The driver knows where it is, and starts it with
 * `--automation`. It has no updates, telemetry or background services to turn off.
 */
export async function startWebKit(folder: string): Promise<Driver> {
  const home = join(folder, 'webkit');
  const server = await startServer(
    folder,
    (port) => `WebKitWebDriver --host=127.0.0.1 --port=${port}`,
    {
      GDK_BACKEND: 'x11',
      XDG_CACHE_HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_DATA_HOME: home,
    },
  );

  async function send(path: string, body?: object, method = 'POST') {
    const response = await fetch(server.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`WebKit: ${value.error}: ${value.message}\n${server.output()}`);
    return value;
  }

  const capabilities = { alwaysMatch: { timeouts: { script: 180_000 } } };
  const { sessionId } = await send('/session', { capabilities }).catch(async (error) => {
    await server.stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const sendKey = (type: string, key: string) =>
    send(`${session}/actions`, {
      actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEY_CODES[key] ?? key }] }],
    });

  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    keyDown: (key) => sendKey('keyDown', key),
    keyUp: (key) => sendKey('keyUp', key),
    close: () => send(session, undefined, 'DELETE').finally(server.stop),
  };
}
