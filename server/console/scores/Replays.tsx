import type { ReactNode } from 'react';
import type { GameId } from '../../../src/games.js';
import type { BoardRulesReply } from '../../../src/online/contestProtocol.js';
import type { AdminScore } from '../../src/admin/protocol.js';
import { call, SERVER } from '../api.js';
import { isBuiltIn } from '../format.js';
import { Loaded } from '../parts/Page.js';
import { useOnce } from '../useData.js';

/** Plays the replay at an admin's `path`. */
export function Replay({
  game,
  path,
  caption,
}: {
  game: string;
  path: string;
  caption: string;
}): ReactNode {
  const data = useOnce(path, async () => (await call(path)).text());
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      {isBuiltIn(game) ? (
        <Loaded data={data}>
          {(replay) => (
            <arkapong-game
              game={game as GameId}
              replay={replay}
              storage-key=""
              muted
              auto-start="false"
              layout="compact"
              theme="auto"
              locked="seed"
              hide="options replay"
            />
          )}
        </Loaded>
      ) : (
        <p className="soft">This is a game of your own. Watch it in a Leaderboard that has it.</p>
      )}
    </figure>
  );
}

/** A run, beside the one that it may be a copy of. */
export function Replays({ score: { id, board, resembles } }: { score: AdminScore }): ReactNode {
  const rules = useOnce(board, async (): Promise<BoardRulesReply> =>
    (await fetch(`${SERVER}/v1/boards/${board}/rules`)).json(),
  );
  return (
    <Loaded data={rules}>
      {({ game }) => (
        <div className="replays">
          <Replay game={game} path={`scores/${id}/replay`} caption="This run" />
          {resembles && (
            <Replay
              game={game}
              path={`scores/${resembles}/replay`}
              caption="The run that it resembles"
            />
          )}
        </div>
      )}
    </Loaded>
  );
}
