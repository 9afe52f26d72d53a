/** All that a game has of contests until it is given a `board`. */
import type { ReactNode } from 'react';
import { onDemand } from '../../components/ui/onDemand.js';
import { useShellState } from '../../store/hooks/context.js';

const LazyScreen = /* @__PURE__ */ onDemand(async () => (await import('./plugin.js')).BoardScreen);

export function BoardGate({ children }: { children?: ReactNode }): ReactNode {
  return useShellState(({ config }) => config.board) ? (
    <LazyScreen>{children}</LazyScreen>
  ) : (
    children
  );
}
