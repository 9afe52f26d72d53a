import {
  forwardRef,
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ForwardRefExoticComponent,
  type ReactNode,
  type Ref,
  type RefAttributes,
  type RefObject,
} from 'react';
import { openAudioChannel } from '../../devices/sound/output.js';
import { CLASSIC, type GameState } from '../../game/core/rules.js';
import { ARCADE, type GameId, type ModeOf, type OwnAction } from '../../games.js';
import type { AnyController, AnyEventDetail } from '../../gameTypes.js';
import { Host } from '../../store/shell/host.js';
import type { GameResult } from '../../store/types.js';
import type { DefinedGame, GameDefinition } from '../definition.js';
import type { PresetHandle } from '../games/preset.js';
import { GameRoot } from '../root/GameRoot.js';
import type { SharedProps } from '../root/props.js';
import { useGameShell } from '../ui/useGameShell.js';
import { useLineup } from './lineup.js';
import { Picker } from './Picker.js';
import { propsFor } from './propsFor.js';
import { ARCADE_TUNE } from './tune.js';
import { useInvitations } from './useInvitations.js';
import { useOwnMode } from './useOwnMode.js';
import { WayBack, withWayBack } from './withWayBack.js';

/** With a site's own games, any action or mode may be named. */
type ExtraNames<Id extends string> = string extends Id ? string : never;

/** The settings apply to every game. `messages`, `keys`, `mode`, `modes`, `replay` and `room` take any game's. */
export interface ArcadeProps<Id extends string = GameId> extends Omit<
  SharedProps<string, OwnAction | ExtraNames<Id>, GameResult, ModeOf | ExtraNames<Id>>,
  'children' | 'board' | 'token'
> {
  /** The games on offer, in order: ours by their ids, and any from `defineGame`. All of ours, if left out. */
  games?: readonly (GameId | DefinedGame)[];
  /** The game on show, controlled. Null is the picker. */
  game?: Id | null;
  /** The player has chosen a game, or the way back to the picker. */
  onGameChange?(detail: { game: Id | null }): void;
  /** Called for every event of the player's game, in order. */
  onEvent?(detail: AnyEventDetail): void;
  /** Asked for each tick's input. `undefined` leaves the tick to the player. Such a game enters no table. */
  controller?: AnyController | null;
}

/** What the arcade's `ref` holds: the actions of the game on show. */
export interface ArcadeHandle extends Omit<PresetHandle, 'getState'> {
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
  /** The notice to show once a game that the player has asked to leave is left. */
  nextNotice?: string;
}

/** Tells the arcade whether the game on show has the focus. */
function FocusWatcher({ onChange }: { onChange(hasFocus: boolean): void }): null {
  const { store } = useGameShell();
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

/** The arcade's `ref`, which passes each call on to whatever is on show. */
function handleOver(
  current: RefObject<Partial<ArcadeHandle> | null>,
  joinRoom: ArcadeHandle['joinRoom'],
): ArcadeHandle {
  const actions = ACTIONS.map((name) => [name, () => current.current?.[name]?.()]);
  const getState = (): GameState | null => current.current?.getState?.() ?? null;
  const snapshot = (): Promise<Blob> =>
    current.current?.snapshot?.() ??
    Promise.reject(new Error('There is no arena to take a snapshot of: no game is on show.'));
  return { ...Object.fromEntries(actions), getState, snapshot, joinRoom };
}

function AnyArcade(props: ArcadeProps<string>, ref: Ref<ArcadeHandle>): ReactNode {
  const { lineup, problem } = useLineup(props.games);
  const [{ game, autoFocus, notice, nextNotice }, select] = useState<Selection>({
    autoFocus: props.autoFocus,
  });
  const current = useRef<Partial<ArcadeHandle>>(null);

  // Keeps the audio context open from one game to the next, so that the music keeps its place.
  useEffect(() => openAudioChannel().close, []);

  const [ownChoice, setOwnChoice] = useState<string | null>(null);
  const isControlled = props.game !== undefined;
  // Null too for a name that the picker will refuse.
  const name = String(isControlled ? props.game : ownChoice)
    .trim()
    .toLowerCase();
  const chosen = (!problem && lineup.find(({ id }) => id === name)?.id) || null;
  const [hasFocus, setHasFocus] = useState(false);
  if (game && game.id !== chosen)
    select({ autoFocus: hasFocus, notice: chosen ? undefined : nextNotice });

  function onGameChange(detail: { game: string | null }): void {
    if (!detail.game) markUsed();
    if (detail.game === chosen) return;
    setOwnChoice(detail.game);
    props.onGameChange?.(detail);
  }

  const [host] = useState(() => new Host(ARCADE.id));
  useEffect(() => host.follow({ onGameChange }));
  const { replay, room, markUsed, joinRoom } = useInvitations(props, {
    lineup,
    chosen,
    shown: game?.id,
    choose: useCallback((game: string) => host.emit(['onGameChange', { game }]), [host]),
    joinShown: useCallback((code: string) => current.current?.joinRoom?.(code), []),
  });
  useImperativeHandle(ref, () => handleOver(current, joinRoom), [joinRoom]);

  const showGame = useCallback((loaded: GameDefinition, autoFocus: boolean) => {
    const sound = { ...loaded.sound, tune: ARCADE_TUNE };
    select({ game: withWayBack({ ...loaded, sound }), autoFocus });
  }, []);
  const onLeave = useCallback((notice?: string) => {
    select((shown) => ({ ...shown, nextNotice: notice }));
  }, []);

  const [mode, noteReport] = useOwnMode(game?.id, props.mode);
  const onModeChange: ArcadeProps['onModeChange'] = (detail) => {
    noteReport(detail.mode);
    props.onModeChange?.(detail);
  };
  const own = { autoFocus, replay, room, mode, onGameChange, onModeChange };
  const given = propsFor(lineup, game, { ...props, ...own });

  // A site that echoes still holds the last game's mode, so it is told this one's.
  const reportMode = useRef<() => void>(null);
  useEffect(() => {
    reportMode.current = () => {
      if (game && mode !== props.mode)
        onModeChange({ game: game.id, mode: (given.mode ?? CLASSIC) as ModeOf });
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
    <Picker
      {...{ lineup, problem, notice }}
      props={given}
      handleRef={current}
      wanted={chosen}
      onLoad={showGame}
    />
  );
}

/** Its ids are those of our games, unless `games` has a site's own. */
interface ArcadeComponent extends ForwardRefExoticComponent<
  ArcadeProps & RefAttributes<ArcadeHandle>
> {
  (
    props: ArcadeProps<string> & Required<Pick<ArcadeProps, 'games'>> & RefAttributes<ArcadeHandle>,
  ): ReactNode;
}

/**
 * A picker for several games, which loads each one only when it is chosen.
 *
 * @example
 * <Arcade onGameOver={({ game, score }) => save(game, score)} />
 */
export const Arcade = /* @__PURE__ */ forwardRef(AnyArcade) as ArcadeComponent;
