import type { ReactNode } from 'react';
import { EXAMPLES, type Example } from './choices.js';
import { ABOUT } from './examples.js';
import { useLanguage } from './language.js';
import { Link } from './Link.js';
import { useVisit } from './visit.js';

export function ExampleCard({ example }: { example: Example }): ReactNode {
  const { guide, canBeTried, picture, snippet } = ABOUT[example];
  const isOpen = useVisit((visit) => visit.choices.example === example);
  const { t } = useLanguage();
  const title = t(`demo.${example}.title`);
  return (
    <article className="example" aria-label={title}>
      <svg viewBox="0 0 120 44" aria-hidden>
        {picture.map((strokes) => (
          <path key={strokes} d={strokes} />
        ))}
      </svg>
      <h3>{title}</h3>
      <p>{t(`demo.${example}`)}</p>
      <code lang="en" translate="no">
        {snippet}
      </code>
      {!canBeTried && <p>{t('demo.needsServer')}</p>}
      <div className="choices">
        {canBeTried && !isOpen && (
          <Link className="leading" to={{ editor: false, example }}>
            {t('demo.tryIt')}
          </Link>
        )}
        <a href={`manual/${guide}.html`} hrefLang="en">
          {t('demo.readGuide')}
        </a>
      </div>
    </article>
  );
}

export function ExampleCards(): ReactNode {
  const { t } = useLanguage();
  return (
    <section className="examples">
      <h2>{t('demo.examples')}</h2>
      {EXAMPLES.map((example) => (
        <ExampleCard key={example} example={example} />
      ))}
    </section>
  );
}
