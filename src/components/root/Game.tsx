import { forwardRef, useMemo, type ReactNode, type Ref } from 'react';
import { refuse } from '../../game/core/check.js';
import type { EventOf, GameState } from '../../game/core/rules.js';
import { resultOrError } from '../../store/errors.js';
import type { Feature } from '../../store/features/feature.js';
import type { GameHandle } from '../../store/session/handle.js';
import type { DefinedGame, GameDefinition } from '../definition.js';
import { FailedGame } from './FailedGame.js';
import { GameRoot } from './GameRoot.js';
import type { PlayProps, SharedProps } from './props.js';
import { withFeatures } from './withFeatures.js';

/** The props of `<Game>`: those that every game shares, and the game's own. */
export interface GameProps<State extends GameState = GameState, Input = unknown>
  extends SharedProps<string, string>, PlayProps<State, Input, EventOf<State>> {
  /** From `defineGame`, or one of ours, such as `arkapongGame`. */
  game: DefinedGame<State, Input>;
  /** From `arkapong/features`. With none, the game keeps no scores, saves or replays. */
  features?: readonly Feature[];
}

export const isGameDefinition = (game: unknown): game is GameDefinition =>
  typeof game === 'object' && !!game && 'view' in game && 'rules' in game;

/** Throws an error that names a bad prop. */
function assemble(game: unknown, features: readonly Feature[]): GameDefinition {
  if (!isGameDefinition(game)) refuse('game', game, 'what defineGame returns');
  if (!Array.isArray(features)) refuse('features', features, 'a list');
  const bad = features.findIndex((feature) => !feature?.name || typeof feature !== 'object');
  if (bad >= 0)
    refuse(`features[${bad}]`, features[bad], 'one of the exports of arkapong/features');
  return features.length > 0 ? withFeatures(game, features) : game;
}

function AnyGame({ game, features = [], ...props }: GameProps, ref: Ref<GameHandle>): ReactNode {
  const assembled = resultOrError(() => assemble(game, features));
  // By name, so that a definition or a list that is written inline never restarts the game.
  const key =
    assembled instanceof Error
      ? assembled.message
      : [assembled.id, ...(assembled.features ?? []).map(({ name }) => name)].join();
  const kept = useMemo(() => assembled, [key]); // eslint-disable-line react-hooks/exhaustive-deps
  return kept instanceof Error ? (
    <FailedGame key={key} id="game" error={kept} props={props} />
  ) : (
    <GameRoot key={key} game={kept} props={props} handleRef={ref} />
  );
}

/**
 * Plays one game, with the features that it is given.
 *
 * @example
 * <Game game={snake} features={[scores, saves, replays]} />
 */
export const Game = /* @__PURE__ */ forwardRef(AnyGame) as <State extends GameState, Input>(
  props: GameProps<State, Input> & { ref?: Ref<GameHandle<State>> },
) => ReactNode;
