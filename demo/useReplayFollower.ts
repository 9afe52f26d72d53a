import { useRef } from 'react';
import type { ArcadeProps } from '../src/arcade.js';
import { optionsWhere } from '../src/game/arkapong/options.js';
import type { ReplayDetail } from '../src/store/types.js';
import type { Choices } from './choices.js';
import { leaveReplay } from './visit.js';

function choicesOf({ mode, setup }: ReplayDetail): Partial<Choices> {
  const { seed, difficulty, level, players, options } = setup ?? {};
  const on = (options ?? {}) as Partial<Choices['options']>;
  const choices = { mode, seed, difficulty, level, players };
  return { ...(choices as Partial<Choices>), options: optionsWhere((name) => !!on[name]) };
}

/** The callbacks that keep the page in step as a replay closes, or as Try this seed plays its game. */
export function useReplayFollower(): Pick<ArcadeProps, 'onReplayChange' | 'onStatusChange'> {
  const watched = useRef<ReplayDetail>(null);
  const isPlaying = useRef(false);
  return {
    onStatusChange: ({ status }) => void (isPlaying.current = status === 'playing'),
    onReplayChange(detail) {
      const last = watched.current;
      watched.current = detail;
      if (!detail.replay) leaveReplay(last && isPlaying.current ? choicesOf(last) : {});
    },
  };
}
