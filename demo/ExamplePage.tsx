/** An example at work, beside its snippet. */
import { Suspense, type ReactNode } from 'react';
import { Arkapong } from '../src/index.js';
import type { Example } from './choices.js';
import { ExampleCard } from './ExampleCards.js';
import { ABOUT } from './examples.js';
import { useLanguage } from './language.js';
import { fromEntry, LOADING, onDemand } from './onDemand.js';
import { server } from './server.js';
import { useShownChoices } from './visit.js';

const Leaderboard = fromEntry('leaderboard', 'Leaderboard');
const LevelGallery = fromEntry('gallery', 'LevelGallery');
const Snake = onDemand(async () => (await import('./Snake.js')).Snake);

/** `npm start` makes the contest and the gallery, each with the id `demo`. */
function Live({ example }: { example: Example }): ReactNode {
  const shared = { theme: useShownChoices().theme, messages: useLanguage().messages };
  if (example === 'snake') return <Snake {...shared} autoFocus />;
  if (example === 'gallery') return <LevelGallery {...shared} server={server} gallery="demo" />;
  return (
    <>
      <Arkapong {...shared} server={server} board="demo" autoFocus />
      <Leaderboard {...shared} server={server} board="demo" />
    </>
  );
}

export function ExamplePage({ example }: { example: Example }): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <div className="live">
        {ABOUT[example].canBeTried && (
          <Suspense fallback={LOADING}>
            <Live example={example} />
          </Suspense>
        )}
      </div>
      <section className="examples">
        <h2>{t('demo.examples')}</h2>
        <ExampleCard example={example} />
      </section>
    </>
  );
}
