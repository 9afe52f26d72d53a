import { useState } from 'react';

interface Modes<Mode> {
  /** The `mode` prop as it was last seen. */
  prop?: Mode;
  /** The last that the site chose itself, which is for every game. */
  shared?: Mode;
  /** Those that players picked, and that the site echoed. */
  own?: Partial<Record<string, Mode>>;
  /** The latest `onModeChange`, whose echo may be still to come. */
  reported?: { game?: string; mode: Mode };
}

/**
 * The mode of the game on show, and a function to call with each mode that is reported to the site.
 * A `mode` prop that only echoes such a report is for that game alone.
 */
export function useOwnMode<Mode>(
  game: string | undefined,
  prop: Mode | undefined,
): [mode: Mode | undefined, noteReport: (mode: Mode) => void] {
  const [state, setState] = useState<Modes<Mode>>({ prop, shared: prop });
  let modes = state;
  if (!Object.is(prop, state.prop)) {
    const { shared, own, reported } = state;
    const isEcho = game && reported?.game === game && reported.mode === prop;
    modes = isEcho ? { prop, shared, own: { ...own, [game]: prop } } : { prop, shared: prop };
    setState(modes);
  }
  return [
    modes.own?.[game ?? ''] ?? modes.shared,
    (mode) => setState((before) => ({ ...before, reported: { game, mode } })),
  ];
}
