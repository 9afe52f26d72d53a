export const asError = (cause: unknown): Error =>
  cause instanceof Error ? cause : new Error(String(cause));
