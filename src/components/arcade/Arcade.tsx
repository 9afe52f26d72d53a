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
import type { GameHandle } from '../../store/session/handle.js';
import type { GameResult } from '../../store/types.js';
import type { GameDefinition } from '../games/definition.js';
import { GameRoot } from '../root/GameRoot.js';
import type { GameProps } from '../root/props.js';
import { Picker } from './Picker.js';
import { gameOfReplay, propsFor } from './propsFor.js';
import { ARCADE_TUNE } from './tune.js';
import { withWayBack } from './withWayBack.js';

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
      select({
        game: withWayBack({ ...loaded, sound: { ...loaded.sound, tune: ARCADE_TUNE } }, goBack),
        autoFocus: hasFocus,
      });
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
