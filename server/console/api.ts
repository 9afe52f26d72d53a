/** Calls the server that serves this page, as its admin. */
import { notify, refresh, setToken, useSession } from './session.js';

/** A proxy may serve it under a prefix. */
export const SERVER = location.origin + location.pathname.replace(/\/admin\/[^/]*$/, '');

/** `path` follows `/v1/`. It rejects with the server's own message. */
export async function call(path: string, method = 'GET', body?: object): Promise<Response> {
  const { token } = useSession.getState();
  const response = await fetch(`${SERVER}/v1/${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
  }).catch(() => Promise.reject(new Error('The server cannot be reached.')));
  if (response.ok) return response;
  const reply = await response.json().catch(() => undefined);
  const message: string = reply?.error?.message ?? `The server answered ${response.status}.`;
  if (response.status === 401 && token === useSession.getState().token)
    setToken('', 'That is not this server’s admin token.');
  throw new Error(message, { cause: response.status });
}

export const read = async <T>(path: string): Promise<T> => (await call(path)).json();

/** Does something, and says so, with an Undo if the server allows one. Resolves to whether it was done. */
export async function act(done: string, ...request: Parameters<typeof call>): Promise<boolean> {
  try {
    const { headers } = await call(...request);
    notify({ text: done, act: headers.get('Arkapong-Act') ?? undefined });
    return true;
  } catch (error) {
    notify({ text: (error as Error).message, isError: true });
    return false;
  } finally {
    refresh();
  }
}

export const undo = (id: string): Promise<boolean> =>
  act('Undone.', `admin/acts/${id}/undo`, 'POST');

/** A plain link would not carry the token. */
export async function download(path: string, name: string): Promise<void> {
  try {
    const href = URL.createObjectURL(await (await call(path)).blob());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    notify({ text: (error as Error).message, isError: true });
  }
}
