import { useEffect, useState, type ReactNode } from 'react';
import { listen } from '../src/devices/listen.js';
import { useLanguage } from './language.js';

const hasFile = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');

/** Plays a file that is dropped anywhere on the page. The editor takes those that are dropped on it. */
export function DropZone(): ReactNode {
  const [isOver, setOver] = useState(false);
  const [cause, setCause] = useState<string>();
  const { t, messages } = useLanguage();

  useEffect(() => {
    function dragover(event: DragEvent): void {
      if (hasFile(event)) event.preventDefault();
      setOver(hasFile(event));
    }
    function drop(event: DragEvent): void {
      const file = event.dataTransfer?.files[0];
      setOver(false);
      if (!file) return;
      event.preventDefault();
      import('./openFile.js')
        .then(({ openFile }) => openFile(file, messages))
        .then(setCause, () => setCause(t('loadFailed')));
    }
    return listen(window, {
      dragover,
      drop,
      dragleave: () => setOver(false),
      pointerdown: () => setCause(undefined),
    });
  }, [t, messages]);

  return (
    <div className="drop" role="status" data-shown={isOver || !!cause}>
      {isOver ? t('demo.drop') : cause && t('demo.notOpened', { cause })}
    </div>
  );
}
