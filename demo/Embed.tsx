import { useState, type ReactNode } from 'react';
import { DIFFICULTIES } from '../src/game/core/rules.js';
import { THEMES } from '../src/store/types.js';
import { ChoiceRow } from './ChoiceRow.js';
import type { Choices } from './choices.js';
import { htmlSnippet, reactSnippet } from './snippets.js';

const SNIPPETS = { React: reactSnippet, HTML: htmlSnippet };
const FIRST_STEPS = {
  React: 'First install the arkapong package, as its README says.',
  HTML: 'First copy the package’s dist/widget folder to a folder named arkapong beside your page.',
};

/** Where a site owner tunes the game, and copies the code that gives it. */
export function Embed({
  choices,
  onChange,
}: {
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
}): ReactNode {
  const [kind, setKind] = useState<keyof typeof SNIPPETS>('React');
  const [outcome, setOutcome] = useState({ of: '', label: '' });
  const snippet = SNIPPETS[kind](choices);

  function copy(): void {
    // There is no clipboard over plain HTTP.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(snippet))
      .then(
        () => 'Copied',
        () => 'Select the code to copy it',
      )
      .then((label) => setOutcome({ of: snippet, label }));
  }

  return (
    <section>
      <h2>Put it on your site</h2>
      <p>
        The game follows these choices, unless you have made your own in its Settings. Difficulty
        applies from the next game.
      </p>
      <ChoiceRow
        label="Theme"
        choices={THEMES}
        isChosen={(theme) => theme === choices.theme}
        onChoose={(theme) => onChange({ theme })}
      />
      <ChoiceRow
        label="Difficulty"
        choices={DIFFICULTIES}
        isChosen={(difficulty) => difficulty === choices.difficulty}
        onChoose={(difficulty) => onChange({ difficulty })}
      />
      <ChoiceRow
        label="Code"
        choices={['React', 'HTML']}
        isChosen={(it) => it === kind}
        onChoose={setKind}
      />
      <p>{FIRST_STEPS[kind]}</p>
      <div className="choices">
        <button aria-live="polite" onClick={copy}>
          {outcome.of === snippet ? outcome.label : 'Copy the code'}
        </button>
      </div>
      <pre>{snippet}</pre>
    </section>
  );
}
