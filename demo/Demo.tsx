import {
  startTransition,
  Suspense,
  use,
  useDeferredValue,
  useEffect,
  useReducer,
  type ReactNode,
} from 'react';
import { preferredLocale } from '../src/locales/load.js';
import { Embed } from './Embed.js';
import { Explore } from './Explore.js';
import { Frame } from './Frame.js';
import { Header } from './Header.js';
import { Ignored } from './Ignored.js';
import { forgetLanguage, LanguageContext, languageFor } from './language.js';
import { LanguageFailure } from './LanguageFailure.js';
import { EditorPreview, Preview } from './Preview.js';
import { useVisit } from './visit.js';

const LOADING = <div className="loading" />;

export function Demo(): ReactNode {
  const { game, editor, lang } = useVisit((visit) => visit.choices);
  const mounts = useVisit((visit) => visit.mounts);
  // Deferred, so that the page and its game stay while another language loads.
  const locale = useDeferredValue(lang ?? preferredLocale());
  const language = use(languageFor(locale));
  useEffect(() => void (document.documentElement.lang = language.code), [language]);

  const [, render] = useReducer((count: number) => count + 1, 0);
  function retryLanguage(): void {
    forgetLanguage(locale);
    startTransition(render);
  }

  return (
    <LanguageContext value={language}>
      <title>{language.t(editor ? 'editor.title' : `${game}.title`)}</title>
      <Header />
      <Ignored />
      <LanguageFailure onRetry={retryLanguage} />
      <main>
        {editor ? (
          <Suspense fallback={LOADING}>
            <EditorPreview />
          </Suspense>
        ) : (
          <>
            <div className="showcase">
              <Frame>
                <Suspense key={mounts} fallback={LOADING}>
                  <Preview />
                </Suspense>
              </Frame>
              <Explore />
            </div>
            <Embed />
          </>
        )}
      </main>
    </LanguageContext>
  );
}
