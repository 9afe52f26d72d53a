/** The contract between the core and its features. The core imports none of them. */
import type { Messages } from '../config/translate.js';
import type { GameShell } from '../session/gameShell.js';
import type { GameModel } from '../session/model.js';
import type { ShellPlugin } from '../shell/plugin.js';
import type { Shell } from '../shell/shell.js';

export type PluginParts = Omit<ShellPlugin, 'feature'>;

export interface FeatureParts {
  /** Its English text. */
  readonly messages?: Messages;
  /** Called once for each shell, the arcade's picker too. It may be on a server, so it must not touch the page. */
  setUp?(shell: Shell): PluginParts;
  /** The same, only for a shell with a game. */
  setUpGame?(shell: GameShell): PluginParts;
}

/**
 * A value that adds something to any game that it is given to.
 *
 * @opaque Its members are not public API.
 */
export interface Feature extends FeatureParts {
  readonly name: string;
  /** The features that it builds on. They are added with it. */
  readonly requires?: readonly Feature[];
  extendGame?<Game extends GameModel>(game: Game): Game;
  /** Fetches the parts that nobody needs until a player comes. */
  loadRest?(): Promise<FeatureParts>;
}

/** Each once, and after those that it requires. */
export const withRequired = (features: readonly Feature[]): Feature[] =>
  features
    .flatMap((feature) => [...withRequired(feature.requires ?? []), feature])
    .filter(({ name }, index, all) => all.findIndex((each) => each.name === name) === index);

export const messagesOf = (features: readonly FeatureParts[]): Messages =>
  Object.assign({}, ...features.map(({ messages }) => messages));

export const isGameShell = (shell: Shell): shell is GameShell => 'local' in shell;

export function plugParts(shell: Shell, feature: string, { setUp, setUpGame }: FeatureParts): void {
  // Even if it is empty, so that it holds the feature's place.
  shell.plug({ feature, ...setUp?.(shell) });
  if (setUpGame && isGameShell(shell)) shell.plug({ feature, ...setUpGame(shell) });
}
