import { useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import { LevelEditor, type LevelEditorProps } from '../features/editor/LevelEditor.js';
import { mountComponent, type ElementProps } from './mount.js';

/** As with a text field, the latest write wins, be it the page's or the visitor's. */
function EditorElement({
  writes,
  handleRef,
  onChange,
  ...props
}: ElementProps & LevelEditorProps & { handleRef: Ref<object> }): ReactNode {
  const [edit, setEdit] = useState<{ text: string; write?: number }>();
  const text = edit && edit.write === writes.value ? edit.text : props.value;
  const [handle] = useState<{ value?: string }>({});
  useImperativeHandle(handleRef, () => handle, [handle]);
  handle.value = text;
  return (
    <LevelEditor
      {...props}
      value={props.value === undefined ? undefined : text}
      link={props.shareUrl && location.hash}
      onChange={(detail) => {
        handle.value = detail.text;
        setEdit({ text: detail.text, write: writes.value });
        onChange?.(detail);
      }}
    />
  );
}

export const mountPart = mountComponent((props, handleRef) => (
  <EditorElement {...(props as ElementProps & LevelEditorProps)} handleRef={handleRef} />
));
