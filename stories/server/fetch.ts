import type { Cleanup } from '../../src/devices/listen.js';
import { DOWN_SERVER, SERVER } from './addresses.js';

async function sampleAnswer(request: Request): Promise<Response | undefined> {
  const { origin } = new URL(request.url);
  if (origin === SERVER) return (await import('./routes.js')).answer(request);
  if (origin === DOWN_SERVER) return new Response(null, { status: 502 });
}

/** Answers for the sample servers. It serves all stories at once, as a docs page shows many. */
export function answerSampleRequests(): Cleanup {
  const realFetch = window.fetch;
  window.fetch = async (address, init) =>
    (!(address instanceof Request) && (await sampleAnswer(new Request(address, init)))) ||
    realFetch(address, init);
  return () => void (window.fetch = realFetch);
}
