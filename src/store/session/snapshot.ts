/** `snapshot()`: asks the arena's view for a picture. */
import type { Embed } from './embed.js';

const noPicture = (cause: string): Error =>
  new Error(`There is no arena to take a snapshot of: ${cause}`);

function pictureOf({ store, root, setPage }: Embed): Promise<HTMLCanvasElement> {
  return new Promise((resolve, reject) => {
    if (store.getState().error) throw noPicture('the game cannot run.');
    if (!root.current?.querySelector('.akp-field')?.clientWidth)
      throw noPicture('it is not displayed.');
    const unsubscribe = store.subscribe(({ error, pictureRequests }) => {
      if (!error && pictureRequests.includes(resolve)) return;
      unsubscribe();
      // This does nothing to a request that has been served.
      reject(error ?? noPicture('the game has gone.'));
    });
    setPage({ pictureRequests: [...store.getState().pictureRequests, resolve] });
  });
}

export async function takeSnapshot(embed: Embed): Promise<Blob> {
  const picture = await pictureOf(embed);
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(noPicture('it has no size.')))),
  );
}
