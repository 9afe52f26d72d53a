/** The features that our own games, and any game in the arcade, come with. */

import { contests, type ContestMessageName } from '../../features/contests/index.js';
import { daily, type DailyMessageName } from '../../features/daily/index.js';
import { leaderboards, type OnlineMessageName } from '../../features/leaderboards/index.js';
import { replays, type ReplayMessageName } from '../../features/replays/index.js';
import { roomBasics, type RoomActions, type RoomMessageName } from '../../features/rooms/index.js';
import { saves, type SaveMessageName } from '../../features/saves/index.js';
import { scores, type ScoreMessageName } from '../../features/scores/index.js';
import type { GameState } from '../../game/core/rules.js';
import type { Feature } from '../../store/features/feature.js';
import type { GameSnapshot } from '../../store/hooks/useSnapshot.js';
import type { GameHandle } from '../../store/session/handle.js';
import type { GameTypes } from '../../store/session/model.js';
import type { GameResult } from '../../store/types.js';
import type { LIMIT_MESSAGES } from '../define/limitProps.js';
import type { GameDefinition } from '../definition.js';
import type { SharedProps } from '../root/props.js';
import { withFeatures } from '../root/withFeatures.js';

export const PRESET: readonly Feature[] = [
  scores,
  daily,
  replays,
  saves,
  leaderboards,
  roomBasics,
  contests,
];

/** `more` are features that differ from game to game. */
export const withPreset = <T extends GameTypes>(
  game: GameDefinition<T>,
  ...more: Feature[]
): GameDefinition<T> => withFeatures(game, [...PRESET, ...more]);

/** What the preset adds to a game's `ref`. */
export interface PresetHandle<State extends GameState = GameState>
  extends GameHandle<State>, RoomActions {}

/** What `useGame` selects from, in a game with the preset. */
export interface PresetSnapshot<State extends GameState, Mode extends string>
  extends GameSnapshot<State, Mode>, RoomActions {}

type PresetMessageName =
  | ScoreMessageName
  | DailyMessageName
  | ReplayMessageName
  | SaveMessageName
  | OnlineMessageName
  | RoomMessageName
  | ContestMessageName
  | keyof typeof LIMIT_MESSAGES;

/** The props of a game with the preset, whose text they can replace too. */
export type PresetProps<
  Message extends string,
  Action extends string,
  Result extends GameResult,
  Mode extends string,
> = SharedProps<Message | PresetMessageName, Action, Result, Mode>;
