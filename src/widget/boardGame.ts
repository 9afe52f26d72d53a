import { createApi, ServerRefusal } from '../online/api.js';
import { BoardRulesReply } from '../online/contestProtocol.js';

/** The game that a board is of. Undefined if the server refuses to say: the game then shows why. */
export const gameOfBoard = (server: string, board: string): Promise<string | undefined> =>
  createApi(server.trim().replace(/\/+$/, ''))
    .read(BoardRulesReply, `boards/${encodeURIComponent(board)}/rules`)
    .then(
      ({ game }) => game,
      (error: unknown) => (error instanceof ServerRefusal ? undefined : Promise.reject(error)),
    );
