import { useCallback, type ComponentProps, type ReactNode } from 'react';
import { attachToPage } from './attachToPage.js';
import { ShellRoot } from './ShellRoot.js';

const NO_SHEETS = {};
const NO_KEYS = { start() {}, hotkey: () => undefined, otherKey: () => undefined };

/** The root of a box that is read like a page, such as a leaderboard. */
export function DocumentRoot(
  props: Pick<ComponentProps<typeof ShellRoot>, 'shell' | 'props' | 'config' | 'children'>,
): ReactNode {
  const { shell } = props;
  const attach = useCallback((root: HTMLElement) => attachToPage(shell, root, NO_KEYS), [shell]);
  return <ShellRoot {...props} attach={attach} sheets={NO_SHEETS} isDocument />;
}
