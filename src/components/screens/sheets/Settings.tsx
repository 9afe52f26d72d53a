import { type InputHTMLAttributes, type ReactNode } from 'react';
import { DIFFICULTIES } from '../../../game/core/rules.js';
import { useEmbed, useEmbedState } from '../../../store/hooks/context.js';
import { useSetPreferences } from '../../../store/hooks/useProfile.js';
import { useIsFree } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { confirmReset } from '../../../store/session/erasing.js';
import { isReducedMotion } from '../../../store/session/state.js';
import { THEMES } from '../../../store/types.js';
import { Button } from '../../ui/Button.js';
import { Choice, Section, Switch } from '../../ui/fields.js';
import { ValueField } from '../../ui/ValueField.js';
import { KeyBindings } from './KeyBindings.js';
import { YourData } from './YourData.js';

/** A colour field takes only `#rrggbb`. A computed colour is `rgb(r, g, b)`, unless it is exotic. */
const hexOf = (color = ''): string =>
  `#${(/^rgba?\((\d+), (\d+), (\d+)/.exec(color)?.slice(1) ?? [128, 128, 128])
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  setting: 'accent' | 'wall' | 'musicVolume' | 'effectsVolume';
}

function Field({ setting, ...input }: FieldProps): ReactNode {
  const setPreferences = useSetPreferences();
  return (
    <label className="akp-field-row">
      {useTranslate()(setting)}
      <ValueField
        {...input}
        onInput={({ currentTarget: { type, value } }) =>
          setPreferences({ [setting]: type === 'range' ? Number(value) : value })
        }
      />
    </label>
  );
}

export function SettingsSheet(): ReactNode {
  const embed = useEmbed();
  const setPreferences = useSetPreferences();
  const settings = useEmbedState((state) => state.settings);
  const palette = useEmbedState((state) => state.palette);
  const reducedMotion = useEmbedState(isReducedMotion);
  const isInGame = useEmbedState((state) => state.status !== 'ready');
  const t = useTranslate();
  return (
    <>
      {useIsFree('difficulty') && (
        <Section name="difficulty">
          <Choice
            choices={DIFFICULTIES}
            chosen={settings.difficulty}
            onChoose={(difficulty) => setPreferences({ difficulty })}
          />
          {isInGame && <div className="akp-soft">{t('fromNextGame')}</div>}
        </Section>
      )}
      <Section name="colours">
        {useIsFree('theme') && (
          <>
            <Choice
              choices={THEMES}
              chosen={settings.theme}
              onChoose={(theme) => setPreferences({ theme })}
            />
            {(['accent', 'wall'] as const).map((color) => (
              <Field
                key={color}
                setting={color}
                type="color"
                value={settings[color] ?? hexOf(palette?.[color])}
              />
            ))}
          </>
        )}
        <Switch
          name="reducedEffects"
          isOn={reducedMotion}
          onSwitch={(reducedEffects) => setPreferences({ reducedEffects })}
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
      {useIsFree('keys') && (
        <Section name="keys">
          <KeyBindings />
        </Section>
      )}
      <Button onClick={() => confirmReset(embed)}>{t('resetSettings')}</Button>
      <Section name="yourData">
        <YourData />
      </Section>
    </>
  );
}
