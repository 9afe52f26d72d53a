import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { joinSpeaker } from '../../devices/sound/speaker.js';
import type { GameState } from '../../game/core/rules.js';
import type { GameHandle } from '../../store/handle.js';
import { GameRoot } from '../GameRoot.js';
import type { GameProps } from '../props.js';
import { ShowContext, type Shown } from './context.js';
import { inArcade, PICKER } from './definition.js';

/** The settings apply to every game, and `messages` takes any game's. */
export type ArcadeProps = Omit<GameProps<string>, 'children'>;

/** What the arcade's `ref` holds: the actions of the game on show. */
export interface ArcadeHandle extends Omit<GameHandle, 'getState'> {
  /** Null while the picker is showing. */
  getState(): GameState | null;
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
    const [shown, show] = useState<Shown>({ autoFocus: props.autoFocus });
    const game = useMemo(() => (shown.game ? inArcade(shown.game) : PICKER), [shown.game]);
    const current = useRef<GameHandle>(null);

    // Keeps the speaker open between one game and the next, so that the music keeps its place.
    useEffect(() => joinSpeaker().leave, []);

    useImperativeHandle(ref, () => {
      const actions = ACTIONS.map((name) => [name, () => current.current?.[name]()]);
      const getState = (): GameState | null => {
        const state = current.current?.getState();
        return !state || state === PICKER.rules.create() ? null : state;
      };
      return { ...Object.fromEntries(actions), getState };
    }, []);

    const site = shown.game ? props : { ...props, autoStart: false, onStatusChange: undefined };
    return (
      <ShowContext.Provider value={show}>
        <GameRoot
          key={game.id}
          game={game}
          site={{ ...site, autoFocus: shown.autoFocus }}
          handleRef={current}
        />
      </ShowContext.Provider>
    );
  },
);
