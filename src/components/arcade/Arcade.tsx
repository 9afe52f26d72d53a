import {
  forwardRef,
  useCallback,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { openAudioChannel } from '../../devices/sound/output.js';
import type { GameState } from '../../game/core/rules.js';
import type { ModeOf, OwnAction } from '../../games.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameHandle } from '../../store/session/handle.js';
import type { GameResult } from '../../store/types.js';
import type { GameDefinition } from '../games/definition.js';
import { GameRoot } from '../root/GameRoot.js';
import type { GameProps } from '../root/props.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { partAttributes } from '../ui/partAttributes.js';
import { ARCADE_MESSAGES } from './messages.js';
import { Picker } from './Picker.js';
import { gameOfReplay, propsFor } from './propsFor.js';
import { ARCADE_TUNE } from './tune.js';

/** The settings apply to every game. `messages`, `keys`, `mode`, `modes` and `replay` take any game's. */
export type ArcadeProps = Omit<GameProps<string, OwnAction, GameResult, ModeOf>, 'children'>;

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

function BackButton({ goBack }: { goBack: GoBack }): ReactNode {
  const { leave } = useSession();
  return (
    <div {...partAttributes('arcade-back akp-minor')}>
      <Button onClick={() => goBack(leave())}>
        <span aria-hidden>‹</span>
        {useTranslate()('arcade.back')}
      </Button>
    </div>
  );
}

/** A game as the arcade mounts it: with a way back, and the arcade's music but for a mode's own. */
const inArcade = (game: GameDefinition, goBack: GoBack, tune = ARCADE_TUNE): GameDefinition => ({
  ...game,
  modes: game.modes && {
    ...game.modes,
    loaders: Object.fromEntries(
      Object.entries(game.modes.loaders ?? {}).map(([name, load]) => [
        name,
        () => load().then((mode) => inArcade(mode, goBack, mode.sound.tune)),
      ]),
    ),
  },
  sound: { ...game.sound, tune },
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

    // A replay is shown once: the way back from it leads to the picker.
    const [seenReplay, setSeenReplay] = useState<ArcadeProps['replay']>();
    if (seenReplay && props.replay !== seenReplay) setSeenReplay(undefined);
    const replay = props.replay === seenReplay ? undefined : props.replay;
    const wanted = useMemo(() => gameOfReplay(replay), [replay]);
    const latestReplay = useRef(props.replay);
    useEffect(() => void (latestReplay.current = props.replay));

    const showGame = useCallback((loaded: GameDefinition, hasFocus: boolean) => {
      function goBack(notice?: string): void {
        setSeenReplay(latestReplay.current);
        select({ autoFocus: true, notice });
      }
      select({ game: inArcade(loaded, goBack), autoFocus: hasFocus });
    }, []);

    const shown = wanted && wanted !== game?.id ? undefined : game;
    const shared = { props: propsFor(shown, { ...props, autoFocus, replay }), handleRef: current };
    return shown ? (
      <GameRoot {...shared} game={shown} />
    ) : (
      <Picker {...shared} notice={notice} wanted={wanted} onLoad={showGame} />
    );
  },
);
