import type { InputHTMLAttributes, ReactNode } from 'react';
import { DIFFICULTIES } from '../../../game/core/rules.js';
import type { Translate } from '../../../store/config/translate.js';
import { useShell, useShellState } from '../../../store/hooks/context.js';
import { useIsFree } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { Shell } from '../../../store/shell/shell.js';
import { isReducedMotion } from '../../../store/shell/state.js';
import type { Preferences } from '../../../store/storage/preferences.js';
import { THEMES } from '../../../store/types.js';
import { Button } from '../../ui/Button.js';
import { Choice, Section, Switch } from '../../ui/fields.js';
import { ValueField } from '../../ui/ValueField.js';
import { YourData } from './About.js';
import { KeyBindings } from './KeyBindings.js';

/** A colour field takes only `#rrggbb`. A computed colour is `rgb(r, g, b)`, unless it is exotic. */
const hexOf = (color = ''): string =>
  `#${(/^rgba?\((\d+), (\d+), (\d+)/.exec(color)?.slice(1) ?? [128, 128, 128])
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;

function useSetPreferences(): (preferences: Preferences) => void {
  const { changeSettings } = useShell();
  return (preferences) => changeSettings((stored) => stored.set(preferences));
}

/** It asks only about keys. Any other setting is one click to make again. */
function confirmReset({ store, confirm, changeSettings }: Shell, t: Translate): void {
  const hasOwnKeys = Object.keys(store.getState().preferences.keys ?? {}).length > 0;
  confirm({
    text: t('resetQuestion'),
    losses: hasOwnKeys ? [t('loss.keys')] : [],
    answers: { resetSure: () => changeSettings((stored) => stored.reset()) },
  });
}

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
  const shell = useShell();
  const setPreferences = useSetPreferences();
  const settings = useShellState((state) => state.settings);
  const palette = useShellState((state) => state.palette);
  const reducedMotion = useShellState(isReducedMotion);
  const isInGame = useShellState((state) => state.status !== 'ready');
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
      <Button onClick={() => confirmReset(shell, t)}>{t('resetSettings')}</Button>
      <Section name="yourData">
        <YourData />
      </Section>
    </>
  );
}
