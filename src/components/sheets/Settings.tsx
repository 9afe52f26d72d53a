import { useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { DIFFICULTIES } from '../../game/core/rules.js';
import { isCalm } from '../../store/play.js';
import { profileOf } from '../../store/scores.js';
import { THEMES } from '../../store/terms.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Button } from '../Button.js';
import { useGameSession } from '../definition.js';
import { StorageTrouble } from '../ScoreTable.js';
import { WhatIsStored } from './About.js';
import { Choice, Section, Switch } from './fields.js';
import { KeyBindings } from './KeyBindings.js';

/** A colour field takes only `#rrggbb`. A computed colour is `rgb(r, g, b)`, unless it is exotic. */
const hexOf = (colour = ''): string =>
  `#${(/^rgba?\((\d+), (\d+), (\d+)/.exec(colour)?.slice(1) ?? [128, 128, 128])
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  setting: 'accent' | 'wall' | 'musicVolume' | 'effectsVolume';
}

function Field({ setting, ...input }: FieldProps): ReactNode {
  const { choose } = profileOf(useGameSession());
  return (
    <label className="akp-field-row">
      {useText()(setting)}
      <input
        {...input}
        form="akp-none"
        onInput={({ currentTarget: { type, value } }) =>
          choose({ [setting]: type === 'range' ? Number(value) : value })
        }
      />
    </label>
  );
}

function YourData(): ReactNode {
  const { keepScores, erase } = profileOf(useGameSession());
  const stores = usePlay((play) => play.config.storageKey !== null);
  const keepsScores = usePlay((play) => play.profile.keepsScores === true);
  const [eraseLabel, setEraseLabel] = useState<'erase' | 'eraseSure' | 'erased'>('erase');
  const text = useText();
  return (
    <Section name="yourData">
      <WhatIsStored />
      {stores && <Switch name="keepScores" isOn={keepsScores} onSwitch={keepScores} />}
      <StorageTrouble />
      <Button
        aria-live="polite"
        onBlur={() => setEraseLabel('erase')}
        onClick={() => {
          if (eraseLabel === 'eraseSure') erase();
          setEraseLabel(eraseLabel === 'eraseSure' ? 'erased' : 'eraseSure');
        }}
      >
        {text(eraseLabel)}
      </Button>
    </Section>
  );
}

export function Settings(): ReactNode {
  const { choose, resetChoices } = profileOf(useGameSession());
  const settings = usePlay((play) => play.settings);
  const palette = usePlay((play) => play.palette);
  const calm = usePlay(isCalm);
  const isInGame = usePlay((play) => play.status !== 'ready');
  const text = useText();
  return (
    <>
      <Section name="difficulty">
        <Choice
          choices={DIFFICULTIES}
          chosen={settings.difficulty}
          onChoose={(difficulty) => choose({ difficulty })}
        />
        {isInGame && <div className="akp-soft">{text('fromNextGame')}</div>}
      </Section>
      <Section name="colours">
        <Choice choices={THEMES} chosen={settings.theme} onChoose={(theme) => choose({ theme })} />
        {(['accent', 'wall'] as const).map((hue) => (
          <Field
            key={hue}
            setting={hue}
            type="color"
            value={settings[hue] ?? hexOf(palette?.[hue])}
          />
        ))}
        <Switch
          name="reducedEffects"
          isOn={calm}
          onSwitch={(reducedEffects) => choose({ reducedEffects })}
        />
      </Section>
      <Section name="sound">
        {(['musicVolume', 'effectsVolume'] as const).map((volume) => (
          <Field
            key={volume}
            setting={volume}
            type="range"
            max={1}
            step={0.1}
            value={settings[volume]}
          />
        ))}
      </Section>
      <Section name="keys">
        <KeyBindings />
      </Section>
      <Button onClick={resetChoices}>{text('resetSettings')}</Button>
      <YourData />
    </>
  );
}
