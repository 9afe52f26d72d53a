import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button.js';
import { useShell } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Action, Field } from './controls.js';
import type { Draft } from './draft.js';
import { Thumbnail } from './Drawing.js';

const MAX_NAME_LENGTH = 60;

/** The visitor's drawings for one game, to open, copy, rename and delete. */
export function Drawings({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const { confirm } = useShell();
  const { format } = draft;
  const t = useTranslate();
  useStore(draft.store);

  function open(text: string): void {
    draft.open(text);
    onClose();
  }

  const askToDelete = (text: string, name: string): void =>
    confirm({
      text: t('editor.deleteQuestion'),
      losses: [name],
      answers: { 'editor.delete': () => draft.remove(text) },
    });

  return (
    <>
      <div className="akp-tools akp-editor-bar">
        <Action name="editor.back" onPress={onClose} />
        <Button primary onClick={() => open(format.sample)}>
          {t('editor.new')}
        </Button>
      </div>
      <ul className="akp-tiles" aria-label={t('editor.drawings')}>
        {draft.drawings().map(({ text, name = '' }, index) => {
          const shown = name || t('editor.unnamed');
          return (
            <li key={text} aria-current={index === 0}>
              <button
                type="button"
                aria-label={t('editor.openNamed', { name: shown })}
                onClick={() => open(text)}
              >
                <Thumbnail format={format} text={text} />
              </button>
              <Field
                label={t('editor.name')}
                value={name}
                placeholder={t('editor.unnamed')}
                maxLength={MAX_NAME_LENGTH}
                onChange={(typed) => draft.rename(text, typed.trim())}
              />
              <div className="akp-tools akp-minor" role="group" aria-label={shown}>
                <Action
                  name="editor.copy"
                  onPress={() => draft.copy(text, t('editor.copyOf', { name: shown }))}
                />
                <Action name="editor.delete" onPress={() => askToDelete(text, shown)} />
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
