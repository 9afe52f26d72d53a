/** What the whole console shares: the admin token, the latest notice, and a count of changes. */
import { create } from 'zustand';

const TOKEN_KEY = 'arkapong:admin-token';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** The id of the act that Undo takes back. */
  readonly act?: string;
}

interface Session {
  /** It lasts as long as the tab. It is no cookie, so no other site can act with it. */
  readonly token: string;
  /** Why the last token was dropped. */
  readonly refusal?: string;
  readonly notice?: Notice;
  /** Goes up after each act, so that whatever is on show is read again. */
  readonly revision: number;
}

export const useSession = create<Session>(() => ({
  token: sessionStorage.getItem(TOKEN_KEY) ?? '',
  revision: 0,
}));

export function setToken(token: string, refusal?: string): void {
  sessionStorage.setItem(TOKEN_KEY, token);
  useSession.setState({ token, refusal, notice: undefined });
}

/** A link may sign in by `#token=…`. The token is then taken out of the address and the history. */
export function takeTokenFromLink(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  history.replaceState(null, '', location.pathname);
  setToken(token);
}

const NOTICE_MS = 8000;

/** An error, or a notice with Undo, stays until it is dismissed. */
export function notify(notice?: Notice): void {
  useSession.setState({ notice });
  if (!notice || notice.isError || notice.act) return;
  setTimeout(() => useSession.getState().notice === notice && notify(), NOTICE_MS);
}

export const refresh = (): void =>
  useSession.setState(({ revision }) => ({ revision: revision + 1 }));
