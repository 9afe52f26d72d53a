import type { CSSProperties, ReactNode } from 'react';
import type { SiteSettings } from '../store/config.js';
import type { GameResult } from '../store/terms.js';
import type { GameCallbacks } from '../store/useCallbacks.js';

/** For placing a part in a layout of your own. Colours and type come from the CSS variables. */
export interface PartProps {
  className?: string;
  style?: CSSProperties;
}

/** The props that every game takes. */
export interface GameProps<
  Message extends string = never,
  Action extends string = never,
  Result extends GameResult = GameResult,
>
  extends SiteSettings<Message, Action>, GameCallbacks<Result>, PartProps {
  /** Replaces the default layout. */
  children?: ReactNode;
}

/** The attributes of a part's outermost element. */
export const partAttributes = (name: string, { className, style }: PartProps = {}): PartProps => ({
  className: `akp-part akp-${name} ${className ?? ''}`.trim(),
  style,
});
