import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { usePlugins, useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { sheetOf } from '../../store/shell/shell.js';
import { Button } from '../ui/Button.js';
import { MuteButton } from '../ui/IconButton.js';
import { FeatureWait } from '../ui/LoadFailure.js';
import { Heading, Screen } from '../ui/Screen.js';

export type SheetContents = Readonly<Record<string, ComponentType>>;

/** The screens that need room to read: each covers the game's whole box, and scrolls inside it. */
export function Sheets({ contents }: { contents: SheetContents }): ReactNode {
  const { store, root, openSheet } = useShell();
  const name = useShellState((state) => state.sheet);
  const t = useTranslate();

  const lastOpen = useRef(name);
  useEffect(() => {
    // Unless a choice on the sheet has led to a screen that took the focus.
    const isFocusFree = store.getState().focused && root.current?.matches(':focus');
    if (lastOpen.current && !name && isFocusFree) {
      const opener = root.current?.querySelector<HTMLElement>(`[data-opens=${lastOpen.current}]`);
      opener?.focus({ preventScroll: true });
    }
    lastOpen.current = name;
  }, [name, root, store]);

  const plugins = usePlugins();
  if (!name) return null;
  const Content = contents[name] ?? sheetOf(plugins, name)?.Content ?? FeatureWait;
  return (
    <Screen key={name} name="sheet" title={t(name)}>
      <div className="akp-sheet-bar">
        <Button data-autofocus onClick={() => openSheet(null)}>
          {t('back')}
        </Button>
        <Heading>{t(name)}</Heading>
        <MuteButton />
      </div>
      <div className="akp-sheet akp-scroller" role="region" aria-label={t(name)} tabIndex={0}>
        <Content />
      </div>
    </Screen>
  );
}
