import { forwardRef, type ReactNode } from 'react';
import type { ArkapongOptions, ArkapongState } from '../../game/arkapong/types.js';
import type { GameHandle } from '../../store/handle.js';
import { GameRoot } from '../GameRoot.js';
import type { GameProps } from '../props.js';
import { ARKAPONG } from './definition.js';
import type { ArkapongMessageName } from './messages.js';

export interface ArkapongProps extends GameProps<ArkapongMessageName> {
  /** The options that are on at first. Read once; `setOptions` changes them later. */
  defaultOptions?: Partial<ArkapongOptions>;
  /** The arena's width in cells, 32 to 200. 48 if left out. Applies from the next game. */
  columns?: number;
  /** The arena's height in cells, 18 to 120. 27 if left out. Applies from the next game. */
  rows?: number;
  onOptionsChange?(detail: { game: string; options: ArkapongOptions }): void;
}

/** What Arkapong's `ref` holds. */
export interface ArkapongHandle extends GameHandle<ArkapongState> {
  readonly options: ArkapongOptions;
  /** Changes the named options at once, and leaves the others. */
  setOptions(options: Partial<ArkapongOptions>): void;
}

/**
 * Pong crossed with Breakout, with eight options that can be switched in mid-play.
 *
 * @example
 * <Arkapong defaultOptions={{ aiPaddle: true }} onGameOver={({ score }) => save(score)} />
 */
export const Arkapong = /* @__PURE__ */ forwardRef<ArkapongHandle, ArkapongProps>(
  function Arkapong(props, ref): ReactNode {
    return <GameRoot game={ARKAPONG} site={props} handleRef={ref} />;
  },
);
