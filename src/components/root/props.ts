import type { ReactNode } from 'react';
import type { ConfigProps } from '../../store/config/config.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import type { GameResult } from '../../store/types.js';
import type { PartProps } from '../ui/partAttributes.js';

/** The props that every game takes. */
export interface GameProps<
  Message extends string = never,
  Action extends string = never,
  Result extends GameResult = GameResult,
  Mode extends string = string,
>
  extends ConfigProps<Message, Action, Mode>, GameCallbacks<Result>, PartProps {
  /** Replaces the default layout. */
  children?: ReactNode;
}
