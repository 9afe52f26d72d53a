/** The id of a row that `fillBoard` made, from 1. */
export const filledId = (number) => String(1e15 + number);

/** Gives a board's all-time table so many players, in no order, each above any short game. */
export const fillBoard = (db, board, count) =>
  db.exec(`
    create temporary table filler as
      with recursive numbers (n) as (
        select cast(1 as bigint) union all select n + 1 from numbers where n < ${count}
      )
      select cast(${filledId(0)} + n as text) as id, n, 100000 + n * 7919 % 1000003 as score
      from numbers;
    insert into arkapong_players (id) select id from filler;
    insert into arkapong_scores (id, ticket, board, player, name, score, sort_key, at, day, digest)
      select id, id, '${board}', id, 'Player ' || n, score, -score, n, 0, '' from filler;
    insert into arkapong_bests (player, board, period, sort_key, at, score_id)
      select id, '${board}', 'all', -score, n, id from filler;
    drop table filler;
  `);
