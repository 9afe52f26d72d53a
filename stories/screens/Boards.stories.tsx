import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { Arkapong } from '../../src/index.js';
import { MazeChase } from '../../src/maze-chase.js';
import sample from '../../test/fixtures/replays/maze-chase.classic.json';

const SERVER = 'https://scores.example';
const BOARD = {
  id: 'maze-chase.classic.normal',
  game: 'maze-chase',
  setup: { difficulty: 'normal' },
};
const ROWS = [9120, 7480, 6950, 4310, 2200].map((score, index) => ({
  id: String(index).repeat(16),
  rank: index + 1,
  name: `Player ${index + 1}`,
  score,
  at: 0,
}));

/** Storybook has no server, so this answers in its place. It takes no scores. */
function sampleAnswer(path: string): Response {
  if (path === '/v1/boards') return Response.json({ boards: [BOARD] });
  if (path === '/v1/tickets')
    return Response.json({
      ticket: 'sample',
      game: BOARD.game,
      setup: { ...BOARD.setup, seed: 7 },
    });
  if (path.endsWith('/replay')) return new Response(sample.replay);
  return Response.json({ rows: ROWS, next: null });
}

const answerWith = (answer: (path: string) => Response) => () => {
  const realFetch = fetch;
  const spy = spyOn(window, 'fetch').mockImplementation(async (url, init) =>
    String(url).startsWith(SERVER) ? answer(new URL(String(url)).pathname) : realFetch(url, init),
  );
  return () => spy.mockRestore();
};

export default {
  title: 'Screens/With a server',
  render: ({ storageKey, theme, server }) => (
    <MazeChase storageKey={storageKey} theme={theme} server={server} />
  ),
  args: { server: SERVER },
} satisfies Meta<typeof MazeChase>;

type Story = StoryObj<typeof MazeChase>;

const PATIENT = { timeout: 20_000 };

/** `server` is the address of an `arkapong-server`. The rows here are samples. */
export const Server: Story = {
  beforeEach: answerWith(sampleAnswer),
  async play({ canvas, userEvent }) {
    await canvas.findByText(/^Ranked/, {}, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'High scores' }));
    await expect(await canvas.findByText('9120', {}, PATIENT)).toBeVisible();
  },
};

/** Play never waits for the server. */
export const ServerDown: Story = {
  beforeEach: answerWith(() => new Response(null, { status: 502 })),
  async play({ canvas }) {
    await expect(await canvas.findByText(/cannot be reached/, {}, PATIENT)).toBeVisible();
  },
};

/** Arkapong and Roll a Ball can be played with friends. A room needs a real server: `npm start` has one. */
export const PlayOnline: Story = {
  beforeEach: answerWith(sampleAnswer),
  render: ({ storageKey, theme, server }) => (
    <Arkapong autoStart={false} storageKey={storageKey} theme={theme} server={server} />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Play online' }, PATIENT));
    await expect(await canvas.findByRole('button', { name: 'Make a room' }, PATIENT)).toBeVisible();
  },
};

/** `room` joins by a code or a link. This one is no code. */
export const Room: Story = {
  beforeEach: answerWith(sampleAnswer),
  render: ({ storageKey, theme, server }) => (
    <Arkapong room="hello" storageKey={storageKey} theme={theme} server={server} />
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert', {}, PATIENT)).toHaveTextContent(
      'not a room code',
    );
  },
};
