import type { ReactNode } from 'react';
import { LANGUAGES } from '../src/locales/languages.js';
import { PAGES, toPage } from './choices.js';
import { useLanguage } from './language.js';
import { Link } from './Link.js';
import { rememberLanguage } from './usualLocale.js';
import { choose, useVisit } from './visit.js';

/** A language's name for itself. */
function nativeName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

const LANGUAGE_OPTIONS = LANGUAGES.map((code) => (
  <option key={code} value={code} lang={code}>
    {nativeName(code)}
  </option>
));

export function Header(): ReactNode {
  const { game, editor, example } = useVisit((visit) => visit.choices);
  const { code, t } = useLanguage();
  return (
    <header>
      <div className="brand">
        <h1>Arkapong</h1>
        <span>{t('demo.tagline')}</span>
      </div>
      <nav className="choices" aria-label={t('demo.games')}>
        {PAGES.map(({ id }) => (
          <Link
            key={id}
            to={toPage(id)}
            aria-current={id === game && !editor && !example ? 'page' : undefined}
          >
            {t(`${id}.title`)}
          </Link>
        ))}
      </nav>
      <div className="tools">
        <a href="manual/" hrefLang="en">
          {t('demo.manual')}
        </a>
        <a href="storybook/" hrefLang="en">
          Storybook
        </a>
        <select
          aria-label={t('demo.language')}
          value={code}
          onChange={({ currentTarget }) => {
            rememberLanguage(currentTarget.value);
            choose({ lang: currentTarget.value });
          }}
        >
          {LANGUAGE_OPTIONS}
        </select>
      </div>
    </header>
  );
}
