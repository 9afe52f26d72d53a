export const asError = (cause: unknown): Error =>
  cause instanceof Error ? cause : new Error(String(cause));

/** An error whose message is for the site. The player is shown the two messages that it names. */
export class ExplainedError extends Error {
  constructor(
    message: string,
    readonly heading: string,
    readonly advice: string,
  ) {
    super(message);
  }
}

export function resultOrError<Result>(work: () => Result): Result | Error {
  try {
    return work();
  } catch (cause) {
    return asError(cause);
  }
}
