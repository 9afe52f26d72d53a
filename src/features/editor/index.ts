export { LevelEditor, type LevelEditorProps } from './LevelEditor.js';
