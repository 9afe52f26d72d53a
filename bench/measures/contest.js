/** A contest's opening minute, on one process with default settings: 1,000 players, and 1,000 open leaderboards. */
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRecorder } from '../../dist/replay.js';
import { JWT_SECRET, tokenOf } from '../../server/test/support/customers.js';
import { DATABASES } from '../../server/test/support/databases.js';
import { ADMIN_TOKEN, startServer } from '../../server/test/support/server.js';
import { report } from '../report.js';

const PEOPLE = 1000;
const OPENING_MS = 60_000;
/** The game sends its score so far at 20 s, and its last at the end. */
const SENDS_AT_SECONDS = [20, 30];
const TURNS = ['left', 'up', 'right', 'down'];
const POLL_MS = 10_000;
const CUP = {
  title: 'Cup',
  game: 'maze-chase',
  setup: { seconds: 30 },
  attemptsPerDay: 5,
  players: 'signed-in',
};

/** Each visitor has a connection and, through a proxy's header, an address of their own. */
function visitorOf(url, index, tally) {
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  const address = `10.${index >> 8}.${index & 255}.1`;
  return async (path, token, body) => {
    const headers = {
      'X-Forwarded-For': address,
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const start = performance.now();
    const sent = request(`${url}/v1/${path}`, { agent, headers, method: body ? 'POST' : 'GET' });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    tally.times.push(performance.now() - start);
    if (response.statusCode >= 300) throw new Error(answer);
    return JSON.parse(answer);
  };
}

async function play(call, index) {
  const token = tokenOf({ sub: `customer-${index}`, name: `Player ${index}` });
  await call('boards/cup/rules', token);
  const { ticket, game, setup } = await call('tickets', token, { board: 'cup' });
  const startedAt = Date.now();
  const recorder = createRecorder(game, setup);
  // A modelled player would take more of the two cores than the server does.
  const person = ({ tick }) => ({
    turn: TURNS[tick < 150 ? 0 : (setup.seed >>> ((tick / 45) % 31)) % 4],
  });
  let reply;
  for (const seconds of SENDS_AT_SECONDS) {
    if (recorder.state.over) break;
    while (!recorder.state.over && recorder.state.tick < seconds * 60)
      recorder.step(person(recorder.state));
    await sleep(startedAt + seconds * 1000 - Date.now());
    reply = await call('scores', token, { ticket, replay: recorder.encode() });
  }
  await call('boards/cup/rules', token);
  await call(`boards/cup?limit=5&around=${reply.id}`);
}

async function watch(call, isOver) {
  await call('boards/cup/rules');
  while (!isOver()) await Promise.all([call('boards/cup?limit=10'), sleep(POLL_MS)]);
}

export async function measure() {
  const sqlite = await DATABASES[0].start();
  const server = await startServer({
    DATABASE_URL: (await sqlite.create()).url,
    JWT_SECRET,
    RATE_LIMIT: '',
  });
  try {
    const asAdmin = (method, body) =>
      server.call(method, '/v1/admin/boards/cup', { token: ADMIN_TOKEN, body });
    await asAdmin('PUT', CUP);
    const tally = { times: [], errors: [] };
    const crowd = (firstIndex, spreadMs, act) =>
      Promise.all(
        Array.from({ length: PEOPLE }, async (_, index) => {
          await sleep((spreadMs * index) / PEOPLE);
          await act(visitorOf(server.url, firstIndex + index, tally), index).catch((error) =>
            tally.errors.push(error),
          );
        }),
      );
    let isOver = false;
    const watching = crowd(PEOPLE, POLL_MS, (call) => watch(call, () => isOver));
    await crowd(0, OPENING_MS, play);
    isOver = true;
    await watching;

    const { times, errors } = tally;
    const { entries } = (await asAdmin('GET')).body;
    const at = (share) =>
      Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]);
    const result = `${errors.length} errors in ${times.length} requests, and ${entries} entries`;
    report(
      '1,000 players in a minute, and 1,000 open leaderboards',
      result,
      'no error',
      errors.length === 0,
    );
    report('An answer’s time: the median; the 99th percentile', `${at(0.5)}; ${at(0.99)} ms`);
    if (errors[0]) console.error(errors[0]);
  } finally {
    await server.stop();
    await sqlite.remove();
  }
}
