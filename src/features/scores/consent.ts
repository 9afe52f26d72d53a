/** Progress is stored only with the player's consent, which is asked as soon as there is some. */
import { CLASSIC } from '../../game/core/rules.js';
import type { Config } from '../../store/config/config.js';
import { createTranslator } from '../../store/config/translate.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Shell } from '../../store/shell/shell.js';
import { profileOf, type ProfileData } from './profile.js';

/** Whether there are stars, medals or days that await an answer. The classic mode alone shows none. */
export const hasUnkeptProgress = (config: Config, profile: ProfileData): boolean =>
  profile.keepsScores === undefined &&
  profile.awards.length > 0 &&
  config.storageKey !== null &&
  config.modes.some((mode) => mode !== CLASSIC);

const awaitsAnswer = (shell: Shell): boolean =>
  hasUnkeptProgress(shell.store.getState().config, profileOf(shell).store.getState());

/** Calls `next` at once, unless progress awaits an answer. */
export function askConsentThen(shell: Shell, next: () => void, interrupts = false): void {
  if (!awaitsAnswer(shell)) return next();
  const t = createTranslator(shell.store.getState().config.messages);
  const answer = (isYes: boolean) => (): void => {
    profileOf(shell).answerConsent(isYes);
    next();
  };
  const answers = { yes: answer(true), no: answer(false) };
  shell.ask({ text: t('progressQuestion'), note: t('progressNote'), answers, interrupts });
}

/** Gives the player awards, and asks to keep the first that they earn in play. */
export function enterAwards(shell: GameShell, awards: readonly string[]): void {
  const profile = profileOf(shell);
  const before = profile.store.getState().awards.length;
  profile.award(awards);
  const hasEarned = profile.store.getState().awards.length > before;
  // At a result the question stands on the card, and does not cover it.
  if (hasEarned && shell.local.state.status === 'playing' && awaitsAnswer(shell))
    askConsentThen(shell, shell.resume, true);
}
