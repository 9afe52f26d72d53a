import { checkConfig, type Config } from '../../store/config/config.js';
import { createEmptyShell, type Shell } from '../../store/shell/shell.js';

/** The shell of a box with no game in it. With bad props it has the defaults, and shows the error. */
export const createShellFor = (
  id: string,
  defaults: Parameters<typeof checkConfig>[0],
  config: Config | Error,
): Shell =>
  config instanceof Error
    ? createEmptyShell(id, checkConfig(defaults, {}), config)
    : createEmptyShell(id, config);
