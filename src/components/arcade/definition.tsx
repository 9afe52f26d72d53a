import { useContext, type ReactNode } from 'react';
import type { Tune } from '../../devices/sound/tune.js';
import { useText } from '../../store/useText.js';
import { Button } from '../Button.js';
import type { GameDefinition } from '../definition.js';
import { partAttributes } from '../props.js';
import { ShowContext } from './context.js';
import { LISTINGS } from './games.js';
import { Picker } from './Picker.js';

const ARCADE_MESSAGES = {
  'arcade.title': 'Arcade',
  'arcade.choose': 'Choose a game',
  'arcade.loading': 'Loading…',
  'arcade.back': 'All games',
};

/** It plays on through the picker and every game, in place of their own. */
const ARCADE_TUNE: Tune = {
  beatsPerMinute: 122,
  key: 60,
  chords: '0534053414253344',
  melody:
    '7.9.b.9. c.b.9... a.c.e.c. b...8... 7.9.b.e. c.e.g.e. c.a.7.a. 8...b... ' +
    'a.8.5.8. b.8.6.8. b.9.6.9. c...9.7. a.c.a.7. a.c.e... d.b.8.b. d...b.8.',
};

const NOTHING = { tick: 0, over: false, events: [] };

/**
 * The picker is mounted as a game with nothing to play. That way it has the same theme, settings,
 * sound, focus and gamepad as the games, and no code of its own for any of them.
 */
export const PICKER: GameDefinition = {
  id: 'arcade',
  rules: { create: () => NOTHING, step: (state) => state, autopilot: () => ({}) },
  keys: {},
  messages: {
    ...ARCADE_MESSAGES,
    ...Object.fromEntries(LISTINGS.map(({ id, title }) => [`${id}.title`, title])),
  },
  readSetup: () => ({}),
  createControls: () => ({ read: () => ({}) }),
  Layout: Picker,
  Info: () => null,
  size: () => ({ columns: 1, rows: 1 }),
  createRenderer: () => ({ draw() {} }),
  legend: {},
  tune: ARCADE_TUNE,
  sounds: {},
  summarize: () => ({ score: 0, lives: 0 }),
  announce: () => '',
  outcome: () => ({ won: false }),
  scoreDetails: () => null,
};

function WayBack(): ReactNode {
  const show = useContext(ShowContext);
  return (
    <div {...partAttributes('way-back akp-minor')}>
      <Button onClick={() => show({ autoFocus: true })}>
        <span aria-hidden>‹</span>
        {useText()('arcade.back')}
      </Button>
    </div>
  );
}

/** A game as the arcade mounts it: with a way back, and the arcade's music. */
export const inArcade = (game: GameDefinition): GameDefinition => ({
  ...game,
  tune: ARCADE_TUNE,
  messages: { ...ARCADE_MESSAGES, ...game.messages },
  Layout: () => (
    <>
      <WayBack />
      <game.Layout />
    </>
  ),
});
