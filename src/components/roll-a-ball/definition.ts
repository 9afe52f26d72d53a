import { checkWholeNumber } from '../../game/core/check.js';
import { MAX_PLAYERS } from '../../game/roll-a-ball/create.js';
import type { RollABallInput } from '../../game/roll-a-ball/types.js';
import type { World } from '../../game/roll-a-ball/world.js';
import type { GameDefinition } from '../definition.js';
import { PlainLayout } from '../PlainLayout.js';
import { controlsMessage, createControls, ROLL_A_BALL_KEYS } from './controls.js';
import { Info, Notes, Scores } from './Info.js';
import { lateRenderer } from './lateRenderer.js';
import { createLegend } from './legend.js';
import { ROLL_A_BALL_MESSAGES } from './messages.js';
import { Overlay } from './Overlay.js';
import { clockText, lostToTheClock, verdict, verdictHue } from './results.js';
import type { RollABallProps } from './RollABall.js';
import { SeatPicker } from './SeatPicker.js';
import { partyRules, type Party, type PartySetup } from './seats.js';
import { ROLL_A_BALL_SOUNDS, ROLL_A_BALL_TUNE } from './sounds.js';

const scoresOf = ({ players }: World): number[] => players.map(({ score }) => score);

export const ROLL_A_BALL: GameDefinition<Party, RollABallInput, PartySetup> = {
  id: 'roll-a-ball',
  rules: partyRules,
  keys: ROLL_A_BALL_KEYS,
  messages: ROLL_A_BALL_MESSAGES,
  readSetup: ({ defaultPlayers }: RollABallProps) => ({
    players: checkWholeNumber('defaultPlayers', defaultPlayers ?? 1, 1, MAX_PLAYERS),
  }),
  carryOver: ({ players, seats }) => ({ players: players.length, seats }),
  createControls,
  controlsMessage,
  Layout: PlainLayout,
  size: () => ({ columns: 16, rows: 10 }),
  createRenderer: lateRenderer,
  Info,
  Notes,
  Overlay,
  TitleControls: SeatPicker,
  FinalScore: Scores,
  legend: createLegend(),
  tune: ROLL_A_BALL_TUNE,
  sounds: ROLL_A_BALL_SOUNDS,
  summarize: (party) => ({
    score: party.players[0]?.score ?? 0,
    lives: 0,
    scores: scoresOf(party),
    cubes: party.cubes.length,
    clock: clockText(party.ticksLeft),
  }),
  // Its notices are spoken, and they tell all that there is to tell.
  announce: () => '',
  verdict,
  verdictHue,
  outcome: (party) => ({
    won: party.winners.includes(0) && !lostToTheClock(party),
    scores: scoresOf(party),
    winners: [...party.winners],
  }),
  scoreDetails: ({ players, seats, ticksLeft }) =>
    players.length === 1 && seats[0] !== 'bot' ? { tiebreak: ticksLeft, notes: [] } : null,
};
