/** `snapshot()`: asks the arena's view for a picture. */
import type { GameShell } from './gameShell.js';

const noPicture = (cause: string): Error =>
  new Error(`There is no arena to take a snapshot of: ${cause}`);

/** A closed `<details>` leaves its content a size, and draws none of it. */
function isDisplayed(root: HTMLElement | null): boolean {
  const field = root?.querySelector('.akp-field');
  return !!field?.clientWidth && field.checkVisibility({ contentVisibilityAuto: true });
}

function pictureOf({ store, root, setPage }: GameShell): Promise<HTMLCanvasElement> {
  return new Promise((resolve, reject) => {
    const findProblem = (): Error | null => {
      const { error, loading } = store.getState();
      return (
        error ??
        loading?.failure?.error ??
        (isDisplayed(root.current) ? null : noPicture('it is not displayed.'))
      );
    };
    // Before asking, since a view that has been hidden can still draw at its last size.
    const first = findProblem();
    if (first) return reject(first);
    const unsubscribe = store.subscribe(({ pictureRequests }) => {
      const problem = findProblem();
      if (!problem && pictureRequests.includes(resolve)) return;
      unsubscribe();
      if (!problem) return;
      reject(problem);
      setPage({ pictureRequests: pictureRequests.filter((request) => request !== resolve) });
    });
    setPage({ pictureRequests: [...store.getState().pictureRequests, resolve] });
  });
}

export async function takeSnapshot(shell: GameShell): Promise<Blob> {
  const picture = await pictureOf(shell);
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(noPicture('it has no size.')))),
  );
}
