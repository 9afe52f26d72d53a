/** A fault in a game's own rules, and not in a setup or a replay. */
export class RulesError extends Error {
  override readonly name = 'RulesError';

  /** `place` says what was running, such as `step at tick 12`. */
  constructor(game: string, place: string, cause: unknown) {
    const reason = (cause as Error | undefined)?.message ?? String(cause);
    super(`The rules of ${game} failed in ${place}: ${reason}`, { cause });
  }
}

/** Goes by the name, since the rules may come from another copy of this library. */
export const isRulesError = (error: unknown): error is RulesError =>
  (error as Error | undefined)?.name === 'RulesError';
