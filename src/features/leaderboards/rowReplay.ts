import { ExplainedError } from '../../store/errors.js';
import { isRefusal, type Api } from '../../online/api.js';

/** Fetches a row's replay. A row can be removed while a table is on show, which is no fault of the network. */
export const fetchRowReplay = (api: Api, id: string, token?: string): Promise<string> =>
  api.replay(id, token).catch((error: unknown) => {
    if (!isRefusal(error, 'not-found')) throw error;
    throw new ExplainedError(`The server has no score ${id}.`, 'online.gone', 'online.goneAdvice');
  });
