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
import { CLASSIC, type GameState } from '../../game/core/rules.js';
import { ARCADE, GAMES, type GameId, type ModeOf, type OwnAction } from '../../games.js';
import type { AnyController, AnyEventDetail } from '../../gameTypes.js';
import { gameOfRoom } from '../../online/roomCode.js';
import type { GameHandle } from '../../store/session/handle.js';
import { Site } from '../../store/session/site.js';
import type { GameResult } from '../../store/types.js';
import type { GameDefinition } from '../games/definition.js';
import { GameRoot } from '../root/GameRoot.js';
import type { GameProps } from '../root/props.js';
import { useSession } from '../root/useSession.js';
import { Picker } from './Picker.js';
import { gameNamed, gameOfReplay, propsFor } from './propsFor.js';
import { ARCADE_TUNE } from './tune.js';
import { useOwnMode } from './useOwnMode.js';
import { WayBack, withWayBack } from './withWayBack.js';

/** The settings apply to every game. `messages`, `keys`, `mode`, `modes`, `replay` and `room` take any game's. */
export interface ArcadeProps extends Omit<
  GameProps<string, OwnAction, GameResult, ModeOf>,
  'children'
> {
  /** The game on show, controlled. Null is the picker. */
  game?: GameId | null;
  /** The player has chosen a game, or the way back to the picker. */
  onGameChange?(detail: { game: GameId | null }): void;
  /** Called for every event of the player's game, in order. */
  onEvent?(detail: AnyEventDetail): void;
  /** Asked for each tick's input. `undefined` leaves the tick to the player. Such a game enters no table. */
  controller?: AnyController | null;
}

/** What the arcade's `ref` holds: the actions of the game on show. */
export interface ArcadeHandle extends Omit<GameHandle, 'getState'> {
  /** Null while the picker is showing. */
  getState(): GameState | null;
}

/** What is no code goes to the first game, which says so. */
const gameFor = (room: unknown): GameId => gameOfRoom(String(room)) ?? GAMES[0].id;

/** What the arcade shows. */
interface Selection {
  /** The picker, if left out. */
  game?: GameDefinition;
  /** The focus follows from one to the next, unless the player has gone elsewhere meanwhile. */
  autoFocus?: boolean;
  /** What became of the score of the game that was left. */
  notice?: string;
  /** The notice to show once a game that the player has asked to leave is left. */
  nextNotice?: string;
}

/** Tells the arcade whether the game on show has the focus. */
function FocusWatcher({ onChange }: { onChange(hasFocus: boolean): void }): null {
  const { store } = useSession();
  useEffect(() => {
    onChange(store.getState().focused);
    return store.subscribe(({ focused }, before) => {
      if (focused !== before.focused) onChange(focused);
    });
  }, [store, onChange]);
  return null;
}

const ACTIONS = [
  'start',
  'pause',
  'resume',
  'restart',
  'quit',
  'focus',
  'createRoom',
  'leaveRoom',
] as const;

/**
 * A picker for all the games, which loads each one only when it is chosen.
 *
 * @example
 * <Arcade onGameOver={({ game, score }) => save(game, score)} />
 */
export const Arcade = /* @__PURE__ */ forwardRef<ArcadeHandle, ArcadeProps>(
  function Arcade(props, ref): ReactNode {
    const [{ game, autoFocus, notice, nextNotice }, select] = useState<Selection>({
      autoFocus: props.autoFocus,
    });
    /** The latest `joinRoom`, which may be for another game than the one on show. */
    const [calledRoom, setCalledRoom] = useState<{ code: string }>();
    const current = useRef<Partial<ArcadeHandle>>(null);

    // Keeps the audio context open from one game to the next, so that the music keeps its place.
    useEffect(() => openAudioChannel().close, []);

    useImperativeHandle(ref, () => {
      const actions = ACTIONS.map((name) => [name, () => current.current?.[name]?.()]);
      const getState = (): GameState | null => current.current?.getState?.() ?? null;
      const snapshot = (): Promise<Blob> =>
        current.current?.snapshot?.() ??
        Promise.reject(new Error('There is no arena to take a snapshot of: no game is on show.'));
      const joinRoom = (code: string): void => setCalledRoom({ code });
      return { ...Object.fromEntries(actions), getState, snapshot, joinRoom };
    }, []);

    const [ownChoice, setOwnChoice] = useState<GameId | null>(null);
    const isControlled = props.game !== undefined;
    const chosen = isControlled ? gameNamed(props.game) : ownChoice;
    const [hasFocus, setHasFocus] = useState(false);
    if (game && game.id !== chosen)
      select({ autoFocus: hasFocus, notice: chosen ? undefined : nextNotice });

    // A replay is shown once: the way back from it leads to the picker.
    const [seenReplay, setSeenReplay] = useState<ArcadeProps['replay']>();
    if (seenReplay && props.replay !== seenReplay) setSeenReplay(undefined);
    const replayGame = useMemo(() => gameOfReplay(props.replay), [props.replay]);
    const isReplayDue = props.replay !== seenReplay && (!replayGame || replayGame === chosen);

    const [seenRoom, setSeenRoom] = useState<ArcadeProps['room']>();
    if (seenRoom && props.room !== seenRoom) setSeenRoom(undefined);

    function onGameChange(detail: { game: GameId | null }): void {
      if (!detail.game) {
        setSeenReplay(props.replay);
        setSeenRoom(props.room);
        setCalledRoom(undefined);
      }
      if (detail.game === chosen) return;
      setOwnChoice(detail.game);
      props.onGameChange?.(detail);
    }

    // A new replay chooses its game, as a player would.
    const [site] = useState(() => new Site(ARCADE.id));
    useEffect(() => site.follow({ onGameChange }));
    useEffect(() => {
      if (replayGame) site.tell(['onGameChange', { game: replayGame }]);
    }, [site, replayGame, props.replay]);

    // So does a room, whose invitation also serves once.
    useEffect(() => {
      if (props.room) site.tell(['onGameChange', { game: gameFor(props.room) }]);
    }, [site, props.room]);
    useEffect(() => {
      if (!calledRoom) return;
      const wanted = gameFor(calledRoom.code);
      if (game?.id !== wanted) return site.tell(['onGameChange', { game: wanted }]);
      current.current?.joinRoom?.(calledRoom.code);
      setCalledRoom(undefined);
    }, [site, calledRoom, game]);

    const showGame = useCallback((loaded: GameDefinition, autoFocus: boolean) => {
      const sound = { ...loaded.sound, tune: ARCADE_TUNE };
      select({ game: withWayBack({ ...loaded, sound }), autoFocus });
    }, []);
    const onLeave = useCallback((notice?: string) => {
      select((shown) => ({ ...shown, nextNotice: notice }));
    }, []);

    const replay = isReplayDue ? props.replay : undefined;
    const isRoomDue = props.room && props.room !== seenRoom && game?.id === gameFor(props.room);
    const room = isRoomDue ? props.room : undefined;

    const [mode, noteReport] = useOwnMode(game && (game.id as GameId), props.mode);
    const onModeChange: ArcadeProps['onModeChange'] = (detail) => {
      noteReport(detail.mode);
      props.onModeChange?.(detail);
    };
    const given = propsFor(game, {
      ...props,
      autoFocus,
      replay,
      room,
      mode,
      onGameChange,
      onModeChange,
    });

    // A site that echoes still holds the last game's mode, so it is told this one's.
    const reportMode = useRef<() => void>(null);
    useEffect(() => {
      reportMode.current = () => {
        if (game && mode !== props.mode)
          onModeChange({ game: game.id as GameId, mode: given.mode ?? CLASSIC });
      };
    });
    useEffect(() => reportMode.current?.(), [game]);

    return game ? (
      <WayBack.Provider value={isControlled && !props.onGameChange ? null : onLeave}>
        <GameRoot props={given} handleRef={current} game={game}>
          <FocusWatcher onChange={setHasFocus} />
        </GameRoot>
      </WayBack.Provider>
    ) : (
      <Picker props={given} handleRef={current} notice={notice} wanted={chosen} onLoad={showGame} />
    );
  },
);
