import { useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Action, Field } from './controls.js';
import type { Draft } from './draft.js';
import type { LevelSet } from './format.js';

interface LevelsProps {
  draft: Draft;
  set: LevelSet;
  index: number;
  count: number;
  onTurnTo(index: number): void;
}

/** The way through a set of levels, their order, and the settings of the one on show. */
export function Levels({ draft, set, index, count, onTurnTo }: LevelsProps): ReactNode {
  const text = useStore(draft.store, (state) => state.text);
  const values = useMemo(() => set.settingsOf(text, index), [set, text, index]);
  /** What is typed into one field is undone as one. */
  const typing = useRef({ field: '' });
  const t = useTranslate();

  function rearrange(shown: number, change: (levels: string[]) => string[]): void {
    if (draft.edit(set.change(text, change))) onTurnTo(shown);
  }
  const moveTo = (place: number): void =>
    rearrange(place, (levels) =>
      levels.toSpliced(index, 1).toSpliced(place, 0, levels[index] as string),
    );

  function changeSetting(name: string, value: string): void {
    if (typing.current.field !== `${index} ${name}`) typing.current = { field: `${index} ${name}` };
    draft.edit(set.withSetting(draft.store.getState().text, index, name, value), typing.current);
  }

  return (
    <>
      <div className="akp-tools akp-minor">
        <Action
          name="editor.previous"
          sign="‹"
          onPress={() => onTurnTo(index - 1)}
          isEnabled={index > 0}
        />
        <span aria-live="polite">{t('editor.page', { page: index + 1, pages: count })}</span>
        <Action
          name="editor.next"
          sign="›"
          onPress={() => onTurnTo(index + 1)}
          isEnabled={index < count - 1}
        />
        <Action
          name="editor.add"
          onPress={() =>
            rearrange(index + 1, (levels) => levels.toSpliced(index + 1, 0, set.blank))
          }
          isEnabled={count < set.most}
        />
        {count > 1 && (
          <>
            <Action name="editor.earlier" onPress={() => moveTo(index - 1)} isEnabled={index > 0} />
            <Action
              name="editor.later"
              onPress={() => moveTo(index + 1)}
              isEnabled={index < count - 1}
            />
            <Action
              name="editor.removeLevel"
              onPress={() => rearrange(index, (levels) => levels.toSpliced(index, 1))}
            />
          </>
        )}
      </div>
      <div className="akp-fields">
        {count > 5 && (
          <Field
            label={t('editor.goTo')}
            value={String(index)}
            choices={Array.from({ length: count }, (_, at) => [String(at), at + 1])}
            onChange={(value) => onTurnTo(Number(value))}
          />
        )}
        {set.settings.map(({ name, max, ...kind }) => (
          <Field
            key={name}
            {...kind}
            inputMode={max ? 'numeric' : undefined}
            label={t(`editor.setting.${name}`)}
            value={values[name] ?? ''}
            onChange={(value) => changeSetting(name, value)}
          />
        ))}
      </div>
    </>
  );
}
