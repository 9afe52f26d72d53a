/** What the editor's box shows: the workbench, the list of drawings, or a file that is about to open. */
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { listen } from '../../devices/listen.js';
import { useShell } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { judge, textOfFile } from './arrivals.js';
import { Action } from './controls.js';
import { Drawings } from './Drawings.js';
import { FORMATS, type EditorFormat } from './format.js';
import { ImportPanel } from './ImportPanel.js';
import type { Drafts } from './useDrafts.js';
import { Workbench } from './Workbench.js';

interface DeskProps extends Omit<
  ComponentProps<typeof Workbench>,
  'draft' | 'notes' | 'onPaste' | 'onFile'
> {
  drafts: Drafts;
  /** The visitor cannot choose another game. */
  isFixed: boolean;
  hasList: boolean;
}

type View = 'workbench' | 'list' | { format: EditorFormat; text: string; name?: string };

export function Desk({ drafts, isFixed, hasList, children, ...bench }: DeskProps): ReactNode {
  const { draft, wanted, choose, isLinkBad } = drafts;
  const { root, warn, focus } = useShell();
  const [view, setView] = useState<View>('workbench');
  const t = useTranslate();

  /** The pressed button goes with its view, and the focus must not fall to the page. */
  function show(next: View): void {
    focus();
    setView(next);
  }

  function open({ game }: EditorFormat, text: string, name?: string): void {
    choose(game);
    drafts.of(game).open(text, name);
    bench.onTurnTo(0);
    setView('workbench');
  }

  function take(text: string, name?: string): void {
    const arrival = judge(text, draft.format, isFixed);
    if ('refusal' in arrival) {
      draft.refuse(arrival.refusal);
      setView('workbench');
    } else if (arrival.isForeign) show({ format: arrival.format, text, name });
    else open(arrival.format, text, name);
  }

  const onFile = (file: File): void =>
    void textOfFile(file).then((text) => take(text, file.name.replace(/\.\w+$/, '')), warn);

  const onDrop = useRef(onFile);
  useEffect(() => void (onDrop.current = onFile));
  useEffect(() => {
    function claim(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop' && event.dataTransfer.files[0])
        onDrop.current(event.dataTransfer.files[0]);
    }
    return listen(root.current as HTMLElement, { dragover: claim, drop: claim });
  }, [root]);

  if (view === 'list') return <Drawings draft={draft} onClose={() => show('workbench')} />;
  if (view !== 'workbench')
    return (
      <ImportPanel
        key={view.text}
        {...view}
        formats={isFixed ? [view.format] : FORMATS}
        onCancel={() => show('workbench')}
        onOpen={(format, text) => {
          focus();
          open(format, text, view.name);
        }}
      />
    );
  return (
    <Workbench
      {...bench}
      draft={draft}
      notes={isLinkBad ? [t('editor.badLink')] : []}
      onPaste={take}
      onFile={onFile}
    >
      {children}
      {!isFixed &&
        FORMATS.map(({ game }) => (
          <Button
            key={game}
            aria-pressed={game === wanted}
            onClick={() => {
              choose(game);
              bench.onPenChange({ ...bench.pen, character: '' });
            }}
          >
            {t(`editor.${game}`)}
          </Button>
        ))}
      {hasList && <Action name="editor.drawings" onPress={() => show('list')} />}
    </Workbench>
  );
}
