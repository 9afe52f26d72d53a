/** The log: JSON lines, with no address, name, secret or room code. */
import { ServerError, type logger as colyseusLogger } from '@colyseus/core';
import { pino, type Logger } from 'pino';

const framesOf = (stack: unknown): string[] =>
  String(stack)
    .match(/^ +at .*:\d+:\d+\)?$/gm)
    ?.map((frame) => frame.trim()) ?? [];

/** Keeps only safe fields. The others, and Colyseus' messages, may quote rows, commands, rooms or players. */
function describeError(error: NodeJS.ErrnoException | undefined): object {
  const { name, code, message, stack } = error ?? {};
  return {
    type: name,
    code,
    message: error instanceof ServerError ? undefined : message,
    frames: framesOf(stack),
  };
}

const ignore = (): void => {};

export function createLog(level: string): Logger {
  // With a full disk, lines are lost. pino's own destination would end the process.
  process.stdout.off('error', ignore).on('error', ignore);
  const serializers = { err: describeError };
  return pino({ level, base: { pid: process.pid }, serializers }, process.stdout);
}

/** Colyseus' texts name rooms and quote what players sent, so only an error's stack frames are logged. */
export function logForColyseus(log: Logger): typeof colyseusLogger {
  return {
    trace: ignore,
    debug: ignore,
    info: ignore,
    warn: ignore,
    error: (text) => log.warn({ frames: framesOf(text) }, 'Colyseus reported an error'),
  };
}
