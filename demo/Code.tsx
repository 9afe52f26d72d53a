import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { copyText } from '../src/devices/sharing.js';
import { ChoiceRow } from './ChoiceRow.js';
import { useLanguage } from './language.js';
import { htmlSnippet, reactSnippet } from './snippets.js';
import { choose, storedSettings, useVisit } from './visit.js';

const KINDS = {
  react: {
    name: 'React',
    write: reactSnippet,
    steps: 'demo.reactSteps',
    link: { text: 'demo.howToInstall', href: 'manual/get-started.html' },
  },
  html: {
    name: 'HTML',
    write: htmlSnippet,
    steps: 'demo.htmlSteps',
    // With a `download` attribute, Chromium would pass the service worker by.
    link: { text: 'demo.download', href: 'arkapong-widget.zip' },
  },
};

/** The code for what is on screen. */
export function Code(): ReactNode {
  const choices = useVisit((visit) => visit.choices);
  const preferences = useStore(storedSettings.store, (state) => state.preferences);
  const [outcome, setOutcome] = useState({ of: '', message: '' });
  const { code: language, t } = useLanguage();
  const { write, steps, link } = KINDS[choices.code];
  const snippet = write({ choices, preferences, language });

  async function copy(): Promise<void> {
    setOutcome({
      of: snippet,
      message: (await copyText(window, snippet)) ? 'copied' : 'copyByHand',
    });
  }

  return (
    <>
      <ChoiceRow
        label={t('demo.code')}
        choices={['react', 'html'] as const}
        nameOf={(kind) => KINDS[kind].name}
        isChosen={(kind) => kind === choices.code}
        onChoose={(code) => choose({ code })}
      >
        <button className="copy" aria-live="polite" onClick={copy}>
          {t(outcome.of === snippet ? outcome.message : 'demo.copy')}
        </button>
      </ChoiceRow>
      <pre lang="en" translate="no">
        {snippet}
      </pre>
      <p>
        {t(steps)} <a href={link.href}>{t(link.text)}</a>
      </p>
    </>
  );
}
