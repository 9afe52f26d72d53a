'use client';

export { LevelEditor } from './components/editor/LevelEditor.js';

export type { LevelEditorProps } from './components/editor/LevelEditor.js';
