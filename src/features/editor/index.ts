export { Field } from './controls.js';
export { Thumbnail } from './Drawing.js';
export { Editor } from './Editor.js';
export { FORMATS, type EditorFormat, type Level } from './format.js';
export { LevelEditor, type LevelEditorProps } from './LevelEditor.js';
export { ScrollIntoView, Trial } from './Trial.js';
export { EDITOR_MESSAGES } from './messages.js';
export { createEditorMemory, type EditorMemory } from './useDrafts.js';
