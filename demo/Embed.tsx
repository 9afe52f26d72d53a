import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { DIFFICULTIES } from '../src/game/core/rules.js';
import { LAYOUTS, LOCKS, THEMES, type Lock } from '../src/store/types.js';
import { ChoiceRow } from './ChoiceRow.js';
import { matters, modesOf, PRESETS, type Choices } from './choices.js';
import { Code } from './Code.js';
import { useLanguage } from './language.js';
import { SeedField } from './SeedField.js';
import { choose, useShownChoices } from './visit.js';

const LEVELS = [1, 2, 3, 5, 13];

/** The message that names each lock. */
const LOCK_NAMES: Record<Lock, string> = {
  difficulty: 'difficulty',
  theme: 'demo.theme',
  keys: 'keys',
  options: 'demo.lock.options',
  players: 'demo.lock.players',
  level: 'demo.level',
  seed: 'demo.seed',
};

/** Where a site owner tunes the game, and copies the code that gives it. */
export function Embed(): ReactNode {
  const choices = useShownChoices();
  const { game, only, locked, options, seed } = choices;
  const { t } = useLanguage();

  /** Binds a row to one of the choices. */
  const oneOf = <Name extends keyof Choices>(name: Name) => ({
    isChosen: (value: Choices[Name]) => value === choices[name],
    onChoose: (value: Choices[Name]) => choose({ [name]: value }),
  });

  const toggleLock = (lock: Lock): void =>
    choose({ locked: LOCKS.filter((each) => locked.includes(each) !== (each === lock)) });

  return (
    <section className="embed">
      <h2>{t('demo.embed')}</h2>
      <p>{t('demo.embedIntro')}</p>
      <ChoiceRow
        label={t('demo.mode')}
        choices={modesOf(game)}
        nameOf={(mode) => t(`mode.${mode}`)}
        {...oneOf('mode')}
      >
        <label>
          <input type="checkbox" checked={only} onChange={() => choose({ only: !only })} />
          {t('demo.onlyThisMode')}
        </label>
      </ChoiceRow>
      {matters(choices, 'options') && (
        <ChoiceRow
          label={t('demo.presets')}
          choices={Object.keys(PRESETS) as (keyof typeof PRESETS)[]}
          nameOf={(name) => t(`demo.preset.${name}`)}
          isChosen={(name) => shallow(options, PRESETS[name])}
          onChoose={(name) => choose({ options: PRESETS[name] }, { takesFocus: true })}
        />
      )}
      {matters(choices, 'level') && (
        <ChoiceRow label={t('demo.level')} choices={LEVELS} nameOf={String} {...oneOf('level')} />
      )}
      <ChoiceRow label={t('demo.theme')} choices={THEMES} nameOf={t} {...oneOf('theme')} />
      {matters(choices, 'difficulty') && (
        <ChoiceRow
          label={t('difficulty')}
          choices={DIFFICULTIES}
          nameOf={t}
          {...oneOf('difficulty')}
        />
      )}
      <ChoiceRow
        label={t('demo.layout')}
        choices={LAYOUTS}
        nameOf={(layout) => t(`demo.layout.${layout}`)}
        {...oneOf('layout')}
      />
      <ChoiceRow
        label={t('demo.locks')}
        choices={LOCKS}
        nameOf={(lock) => t(LOCK_NAMES[lock])}
        isChosen={(lock) => locked.includes(lock)}
        onChoose={toggleLock}
      />
      {matters(choices, 'seed') && <SeedField seed={seed} />}
      <Code />
    </section>
  );
}
