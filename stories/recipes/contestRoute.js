import { verifyReplay } from 'arkapong/replay';

const RULES = {
  game: 'arkapong',
  setup: { seed: 2031, difficulty: 'hard', options: { pointsBlocks: true } },
};
const rows = [];

export function GET() {
  return Response.json(rows.toSorted((a, b) => b.score - a.score).slice(0, 10));
}

export async function POST(request) {
  try {
    const { score } = verifyReplay(await request.text(), RULES);
    rows.push({ name: `Entry ${rows.length + 1}`, score });
    return GET();
  } catch (error) {
    return new Response(error.message, { status: 422 });
  }
}
