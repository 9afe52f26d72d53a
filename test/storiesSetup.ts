import { afterEach, expect } from 'vitest';
import { spareWebgl } from './browser/webgl.ts';

spareWebgl();

// Vitest only prints an error that has no exception, such as a ResizeObserver's loop.
const errors = [];
addEventListener('error', ({ message }) => errors.push(message));
afterEach(() => expect(errors.splice(0), 'the page’s errors').toEqual([]));
