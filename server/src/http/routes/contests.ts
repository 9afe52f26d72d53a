/** The staff's routes for contests. */
import type { SelectQueryBuilder } from 'kysely';
import * as v from 'valibot';
import { BoardId } from '../../../../src/online/protocol.js';
import { dateOf } from '../../../../src/store/days.js';
import { logAct } from '../../admin/acts.js';
import { entriesCsv } from '../../admin/csv.js';
import { ContestList, ContestReply, DayList } from '../../admin/protocol.js';
import { checkContest } from '../../contests/check.js';
import type { Contest } from '../../contests/contest.js';
import { ContestDefinition, Slug } from '../../contests/definition.js';
import { deleteContest, findContest, listContests, putContest } from '../../contests/store.js';
import type { Database, Tables } from '../../db/tables.js';
import { Refusal } from '../../refusal.js';
import { DONE, route } from '../route.js';

const PATH = '/v1/admin/boards/:id';
const ContestParams = v.object({ id: Slug });
const BoardParams = v.object({ id: BoardId });

type Counts = SelectQueryBuilder<Tables, 'arkapong_scores', { entries: number; players: number }>;

const countsOn = (db: Database, board: string): Counts =>
  db
    .selectFrom('arkapong_scores')
    .select(({ fn }) => [
      fn.countAll<number>().as('entries'),
      fn.count<number>('player').distinct().as('players'),
    ])
    .where('board', '=', board);

async function replyOf(db: Database, contest: Contest): Promise<ContestReply> {
  const { entries, players } = await countsOn(db, contest.id).executeTakeFirstOrThrow();
  return v.parse(ContestReply, { ...contest, entries, entrants: players });
}

async function getContest(db: Database, id: string): Promise<ContestReply> {
  const contest = await findContest(db, id);
  if (!contest) throw new Refusal('not-found', `There is no contest ${id}.`);
  return replyOf(db, contest);
}

export const CONTEST_ROUTES = [
  route({
    method: 'get',
    path: '/v1/admin/boards',
    summary: 'List the contests',
    access: 'admin',
    replies: [{ status: 200, description: 'The newest first.', body: ContestList }],
    async handle(_, { db }) {
      const boards = [];
      for (const contest of await listContests(db)) boards.push(await replyOf(db, contest));
      return { body: { boards } };
    },
  }),
  route({
    method: 'get',
    path: PATH,
    summary: 'Get a contest',
    access: 'admin',
    params: ContestParams,
    replies: [{ status: 200, description: 'The contest.', body: ContestReply }],
    handle: async ({ params: { id } }, { db }) => ({ body: await getContest(db, id) }),
  }),
  route({
    method: 'put',
    path: PATH,
    summary:
      'Make or change a contest. Once it has an entry, only its title and closing time can change',
    access: 'admin',
    params: ContestParams,
    body: ContestDefinition,
    // With room for the longest text of levels.
    maxBody: 1_500_000,
    replies: [
      { status: 201, description: 'Made.', body: ContestReply },
      { status: 200, description: 'Changed.', body: ContestReply },
    ],
    async handle({ params: { id }, body }, { db, catalog, config }) {
      const isNew = await putContest(
        db,
        id,
        checkContest(body, { catalog, signsIn: !!config.jwt }),
      );
      return { status: isNew ? 201 : 200, body: await getContest(db, id) };
    },
  }),
  route({
    method: 'delete',
    path: PATH,
    summary: 'Delete a contest that has no entry',
    access: 'admin',
    params: ContestParams,
    replies: DONE,
    async handle({ params: { id } }, { db }) {
      await getContest(db, id);
      await deleteContest(db, id);
      return {};
    },
  }),
  route({
    method: 'get',
    path: `${PATH}/days`,
    summary: 'Count a board’s entries and players, by its own days',
    access: 'admin',
    params: BoardParams,
    replies: [
      { status: 200, description: 'The days that have an entry, in order.', body: DayList },
    ],
    async handle({ params: { id } }, { db, boards }) {
      await boards.get(id);
      const days = await countsOn(db, id).select('day').groupBy('day').orderBy('day').execute();
      return {
        body: { days: days.map(({ day, ...counts }) => ({ date: dateOf(day), ...counts })) },
      };
    },
  }),
  route({
    method: 'get',
    path: `${PATH}/entries.csv`,
    summary: 'Download every entry of a board, with its player and flags',
    access: 'admin',
    params: BoardParams,
    replies: [{ status: 200, description: 'The best first.', body: v.string(), type: 'text/csv' }],
    async handle({ params: { id } }, { db, boards }) {
      await boards.get(id);
      await db
        .transaction()
        .execute((trx) => logAct(trx, { type: 'entries.downloaded', target: id }));
      return { file: { name: `${id}-entries.csv`, content: entriesCsv(db, id) } };
    },
  }),
];
