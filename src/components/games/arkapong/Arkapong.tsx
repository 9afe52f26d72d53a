import { forwardRef, type ReactNode } from 'react';
import { GameRoot } from '../../root/GameRoot.js';
import type { ArkapongHandle, ArkapongProps } from './api.js';
import { definition } from './definition.js';

/**
 * Pong crossed with Breakout, with eight options that can be switched in mid-play.
 *
 * @example
 * <Arkapong defaultOptions={{ aiPaddle: true }} onGameOver={({ score }) => save(score)} />
 */
export const Arkapong = /* @__PURE__ */ forwardRef<ArkapongHandle, ArkapongProps>(
  function Arkapong(props, ref): ReactNode {
    return <GameRoot game={definition} props={props} handleRef={ref} />;
  },
);
