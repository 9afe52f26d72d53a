import { useState, type ReactNode } from 'react';
import type { Cleanup } from '../../devices/listen.js';
import { CLASSIC } from '../../game/core/rules.js';
import { checkConfig } from '../../store/config/config.js';
import { createEmptyShell } from '../../store/shell/shell.js';
import type { SharedProps } from './props.js';
import { ShellRoot } from './ShellRoot.js';

const NO_SHEETS = {};
const attachNothing = (): Cleanup => () => {};

/** The box of a game that cannot even be set up. It shows the error, and reports it through `onError`. */
export function FailedGame({
  id,
  error,
  props,
}: {
  id: string;
  error: Error;
  props: SharedProps;
}): ReactNode {
  const [shell] = useState(() => {
    const config = checkConfig(
      { keys: {}, modes: [CLASSIC], messages: { [`${id}.title`]: id } },
      {},
    );
    return createEmptyShell(id, config, error);
  });
  return (
    <ShellRoot shell={shell} props={props} config={error} attach={attachNothing} sheets={NO_SHEETS}>
      <div className="akp-part akp-failed" />
    </ShellRoot>
  );
}
