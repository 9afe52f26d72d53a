import { forwardRef, type ReactNode, type Ref } from 'react';
import type { GameHandle } from '../../../store/session/handle.js';
import type { DefinedGame } from '../../definition.js';
import { Game } from '../../root/Game.js';
import type { SharedProps } from '../../root/props.js';
import type { ArkapongHandle, ArkapongProps } from './api.js';
import { preset } from './preset.js';

/**
 * Pong crossed with Breakout, with eight options that can be switched in mid-play.
 *
 * @example
 * <Arkapong defaultOptions={{ aiPaddle: true }} onGameOver={({ score }) => save(score)} />
 */
export const Arkapong = /* @__PURE__ */ forwardRef<ArkapongHandle, ArkapongProps>(
  function Arkapong(props, ref): ReactNode {
    return (
      <Game {...(props as SharedProps)} game={preset as DefinedGame} ref={ref as Ref<GameHandle>} />
    );
  },
);
