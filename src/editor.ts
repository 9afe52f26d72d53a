'use client';

export { LevelEditor } from './features/editor/LevelEditor.js';

export type { LevelEditorProps } from './features/editor/LevelEditor.js';
