/** The one rule for whether a game is worth a question before it is lost, and that question. */
import { seconds } from '../../game/core/rules.js';
import { clockText, formatsOf } from '../config/formats.js';
import { createTranslator } from '../config/translate.js';
import { dateOf, localDayOf } from '../days.js';
import type { Confirmation } from '../shell/question.js';
import type { GameModel, Run } from './model.js';
import {
  isFixedMode,
  isUnderWay,
  localState,
  type GameShellState,
  type SessionState,
} from './state.js';

/** Less play than this is quicker to repeat than to be asked about. */
export const EFFORT_TICKS = seconds(10);

/** What a player is told of a game that they might lose or continue. */
export interface RunFacts extends Pick<Run, 'variant' | 'isPinned'> {
  readonly hasInput: boolean;
  readonly score: number;
  readonly scores?: number[];
  readonly level?: number;
  readonly ticks: number;
  /** When it was saved, if it was. */
  readonly at?: number;
}

export function factsOf({ run, summary, driver }: SessionState): RunFacts {
  const { score, scores, level } = summary;
  const [hasInput, ticks] = [driver.countsForScore, driver.getState().tick];
  return { variant: run.variant, hasInput, score, scores: scores?.slice(), level, ticks };
}

/**
 * A game that the player has steered is at stake after ten seconds, unless it is a race, which is
 * meant to be retried. One that they chose to keep is at stake at once.
 */
export const isAtStake = ({ scoring }: GameModel, facts: RunFacts, isKept: boolean): boolean =>
  facts.hasInput && (isKept || (facts.ticks >= EFFORT_TICKS && scoring.board !== 'race'));

/** The session's run as it stands, if it is at stake. */
export function runAtStake(state: SessionState): RunFacts | undefined {
  const facts = factsOf(state);
  return isUnderWay(state) && isAtStake(state.game, facts, state.log.isKept) ? facts : undefined;
}

/** Its level, score, length and date. In a fixed mode the date is the game's, not the save's. */
export function describeRun(
  { game, run, config, summary }: GameShellState,
  { variant, score, scores, level, ticks, at, isPinned }: RunFacts,
): string {
  const t = createTranslator(config.messages);
  const { date, figure } = formatsOf(config.messages.locale);
  const time = clockText(ticks);
  // Of a game for several, one seat's score would mislead.
  const lacksScores = !scores && (summary.scores?.length ?? 1) > 1;
  return [
    isPinned && t('fromReplay'),
    level && game.text.savedLevel?.(level, t),
    lacksScores ? time : t('savedAt', { score: scores?.map(figure).join('–') ?? score, time }),
    isFixedMode(game, run.mode) ? date(variant) : at && date(dateOf(localDayOf(at))),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** `action` names the messages `<action>Question` and `<action>Sure`. `loss` is the message that names the game. */
export function lossQuestion(
  state: GameShellState,
  { action, loss, facts }: { action: string; loss: string; facts: RunFacts | undefined },
  act: () => void,
): Confirmation {
  const t = createTranslator(state.config.messages);
  return {
    text: t(`${action}Question`),
    losses: facts ? [t(loss, { game: describeRun(localState(state), facts) })] : [],
    answers: { [`${action}Sure`]: act },
  };
}
