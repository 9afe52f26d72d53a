import {
  startTransition,
  Suspense,
  use,
  useDeferredValue,
  useEffect,
  useReducer,
  type ReactNode,
} from 'react';
import { DropZone } from './DropZone.js';
import { Embed } from './Embed.js';
import { ExampleCards } from './ExampleCards.js';
import { ExamplePage } from './ExamplePage.js';
import { Explore } from './Explore.js';
import { Frame } from './Frame.js';
import { Header } from './Header.js';
import { Ignored } from './Ignored.js';
import { forgetLanguage, LanguageContext, languageFor } from './language.js';
import { LanguageFailure } from './LanguageFailure.js';
import { LOADING } from './onDemand.js';
import { EditorPreview, Preview } from './Preview.js';
import { usualLocale } from './usualLocale.js';
import { useVisit } from './visit.js';

function Main(): ReactNode {
  const { editor, example } = useVisit((visit) => visit.choices);
  const mounts = useVisit((visit) => visit.mounts);
  if (editor)
    return (
      <Suspense fallback={LOADING}>
        <EditorPreview />
      </Suspense>
    );
  if (example) return <ExamplePage example={example} />;
  return (
    <>
      <div className="showcase">
        <Frame>
          <Suspense key={mounts} fallback={LOADING}>
            <Preview />
          </Suspense>
        </Frame>
        <Explore />
      </div>
      <ExampleCards />
      <Embed />
    </>
  );
}

export function Demo(): ReactNode {
  const { game, editor, example, lang } = useVisit((visit) => visit.choices);
  const title = editor ? 'editor.title' : example ? `demo.${example}.title` : `${game}.title`;
  // Deferred, so that the page and its game stay while another language loads.
  const locale = useDeferredValue(lang ?? usualLocale());
  const language = use(languageFor(locale));
  useEffect(() => void (document.documentElement.lang = language.code), [language]);

  const [, render] = useReducer((count: number) => count + 1, 0);
  function retryLanguage(): void {
    forgetLanguage(locale);
    startTransition(render);
  }

  return (
    <LanguageContext value={language}>
      <title>{language.t(title)}</title>
      <Header />
      <Ignored />
      <DropZone />
      <LanguageFailure onRetry={retryLanguage} />
      <main>
        <Main />
      </main>
    </LanguageContext>
  );
}
