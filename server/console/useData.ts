import { useEffect, useState } from 'react';
import { read } from './api.js';
import { useSession } from './session.js';

export interface Data<T> {
  readonly value?: T;
  readonly error?: string;
}

/** Loads by `key`, and again after each act. What it had stays on show meanwhile. */
function useLoaded<T>(key: string, load: (key: string) => Promise<T>, revision = 0): Data<T> {
  const [data, setData] = useState<Data<T> & { key?: string }>({});
  useEffect(() => {
    let isWanted = true;
    load(key).then(
      (value) => isWanted && setData({ key, value }),
      // A form must not go, with what is typed in it, because one refresh failed.
      ({ message }: Error) =>
        isWanted && setData((last) => ({ ...(last.key === key && last), key, error: message })),
    );
    return () => void (isWanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The key names all that `load` reads.
  }, [key, revision]);
  return data.key === key ? data : {};
}

/** For what no act changes. */
export const useOnce = <T>(key: string, load: () => Promise<T>): Data<T> => useLoaded(key, load);

export const useData = <T>(path: string): Data<T> =>
  useLoaded(
    path,
    read<T>,
    useSession(({ revision }) => revision),
  );

export interface Page<Row> {
  readonly rows: Row[];
  readonly next: string | null;
}

async function readPages<Row>(path: string, count: number): Promise<Page<Row>> {
  let page = await read<Page<Row>>(path);
  for (let left = count - 1; left > 0 && page.next; left--) {
    const { rows, next } = await read<Page<Row>>(`${path}&cursor=${page.next}`);
    page = { rows: [...page.rows, ...rows], next };
  }
  return page;
}

/** A list that comes in pages. `path` must have a query. `more` is undefined at the end. */
export function usePages<Row>(path: string): Data<Page<Row>> & { more?(): void } {
  const [count, setCount] = useState(1);
  const revision = useSession((session) => session.revision);
  const data = useLoaded(path, () => readPages<Row>(path, count), revision + count);
  return { ...data, more: data.value?.next ? () => setCount(count + 1) : undefined };
}
