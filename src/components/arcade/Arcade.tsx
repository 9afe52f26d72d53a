import {
  forwardRef,
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { openAudioChannel } from '../../devices/sound/output.js';
import type { GameState } from '../../game/core/rules.js';
import { GAMES, type OwnAction } from '../../games.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameHandle } from '../../store/session/handle.js';
import type { GameDefinition } from '../games/definition.js';
import { GameRoot } from '../root/GameRoot.js';
import type { GameProps } from '../root/props.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { partAttributes } from '../ui/partAttributes.js';
import { ARCADE_MESSAGES } from './messages.js';
import { Picker } from './Picker.js';
import { ARCADE_TUNE } from './tune.js';

/** The settings apply to every game. `messages` and `keys` take any game's. */
export type ArcadeProps = Omit<GameProps<string, OwnAction>, 'children'>;

/** What the arcade's `ref` holds: the actions of the game on show. */
export interface ArcadeHandle extends Omit<GameHandle, 'getState'> {
  /** Null while the picker is showing. */
  getState(): GameState | null;
}

/** What the arcade shows. */
interface Selection {
  /** The picker, if left out. */
  game?: GameDefinition;
  /** The focus follows from one to the next, unless the player has gone elsewhere meanwhile. */
  autoFocus?: boolean;
  /** What became of the score of the game that was left. */
  notice?: string;
}

const ACTIONS = ['start', 'pause', 'resume', 'restart', 'quit', 'focus'] as const;

type GoBack = (notice?: string) => void;

const OWN_ACTIONS: readonly string[] = GAMES.flatMap((game) => game.actions);

/** The `keys` prop without the actions that only other games have. A bad one is left to be refused. */
function keysFor(game: GameDefinition | undefined, keys: ArcadeProps['keys']): ArcadeProps['keys'] {
  const others = OWN_ACTIONS.filter(
    (action) => keys?.[action as OwnAction] && !game?.input.keys[action],
  );
  return others.length > 0
    ? { ...keys, ...Object.fromEntries(others.map((action) => [action, undefined])) }
    : keys;
}

function BackButton({ goBack }: { goBack: GoBack }): ReactNode {
  const { abandon } = useSession();
  return (
    <div {...partAttributes('arcade-back akp-minor')}>
      <Button onClick={() => goBack(abandon())}>
        <span aria-hidden>‹</span>
        {useTranslate()('arcade.back')}
      </Button>
    </div>
  );
}

/** A game as the arcade mounts it: with a way back, and the arcade's music. */
const inArcade = (game: GameDefinition, goBack: GoBack): GameDefinition => ({
  ...game,
  sound: { ...game.sound, tune: ARCADE_TUNE },
  text: { ...game.text, messages: { ...ARCADE_MESSAGES, ...game.text.messages } },
  view: {
    ...game.view,
    components: {
      ...game.view.components,
      MenuControls() {
        const { MenuControls } = game.view.components;
        return (
          <>
            {MenuControls && <MenuControls />}
            <BackButton goBack={goBack} />
          </>
        );
      },
      Layout: () => (
        <>
          <BackButton goBack={goBack} />
          <game.view.components.Layout />
        </>
      ),
    },
  },
});

/**
 * A picker for all the games, which loads each one only when it is chosen.
 *
 * @example
 * <Arcade onGameOver={({ game, score }) => save(game, score)} />
 */
export const Arcade = /* @__PURE__ */ forwardRef<ArcadeHandle, ArcadeProps>(
  function Arcade(props, ref): ReactNode {
    const [{ game, autoFocus, notice }, select] = useState<Selection>({
      autoFocus: props.autoFocus,
    });
    const current = useRef<Partial<ArcadeHandle>>(null);

    // Keeps the audio context open from one game to the next, so that the music keeps its place.
    useEffect(() => openAudioChannel().close, []);

    useImperativeHandle(ref, () => {
      const actions = ACTIONS.map((name) => [name, () => current.current?.[name]?.()]);
      const getState = (): GameState | null => current.current?.getState?.() ?? null;
      return { ...Object.fromEntries(actions), getState };
    }, []);

    const showGame = useCallback((loaded: GameDefinition, hasFocus: boolean) => {
      select({
        game: inArcade(loaded, (notice) => select({ autoFocus: true, notice })),
        autoFocus: hasFocus,
      });
    }, []);

    const shared = {
      props: { ...props, autoFocus, keys: keysFor(game, props.keys) },
      handleRef: current,
    };
    return game ? (
      <GameRoot {...shared} game={game} />
    ) : (
      <Picker {...shared} notice={notice} onLoad={showGame} />
    );
  },
);
