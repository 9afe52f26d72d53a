/** Progress is stored only with the player's consent, which is asked as soon as there is some. */
import { CLASSIC, DAILY } from '../../game/core/rules.js';
import { createTranslator } from '../config/translate.js';
import { profileFor } from '../profile/profile.js';
import { dayAward, localDayOf } from './daily.js';
import type { DriverTraits } from './drivers/driver.js';
import type { SessionParts } from './parts.js';
import type { EmbedState } from './state.js';

/** Whether there are stars, medals or days that await an answer. The classic mode alone shows none. */
export const hasUnkeptProgress = ({ config, profile }: EmbedState): boolean =>
  profile.keepsScores === undefined &&
  profile.awards.length > 0 &&
  config.storageKey !== null &&
  config.modes.some((mode) => mode !== CLASSIC);

export interface Consent {
  /** Calls `act` at once, unless progress awaits an answer. */
  askThen(act: () => void): void;
  /** Plays a frame, credits the day in a daily game, and asks if the frame earned the first progress. */
  watchFrame(play: () => void): void;
}

export function createConsent({ get, embed, playback }: SessionParts): Consent {
  let creditedDriver: DriverTraits | undefined;

  function askThen(act: () => void, interrupts = false): void {
    const { config } = get();
    if (!hasUnkeptProgress(get())) return act();
    const t = createTranslator(config.messages);
    const answer = (isYes: boolean) => (): void => {
      profileFor(config.storageKey).answerConsent(isYes);
      act();
    };
    const answers = { yes: answer(true), no: answer(false) };
    embed.ask({ text: t('progressQuestion'), note: t('progressNote'), answers, interrupts });
  }

  return {
    askThen,
    watchFrame(play) {
      const awardCount = get().profile.awards.length;
      play();
      const { game, run, driver, config, profile, status } = get();
      if (!driver.countsForScore) return;
      // At a result the question stands on the card, and does not cover it.
      if (profile.awards.length > awardCount && status === 'playing' && hasUnkeptProgress(get()))
        askThen(playback.resume, true);
      if (run.mode !== DAILY || driver === creditedDriver) return;
      creditedDriver = driver;
      profileFor(config.storageKey).award([dayAward(game.id, localDayOf(Date.now()))]);
    },
  };
}
