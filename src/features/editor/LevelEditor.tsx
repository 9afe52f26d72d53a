import type { ReactNode } from 'react';
import { Editor, type LevelEditorProps } from './Editor.js';

export type { LevelEditorProps };

/**
 * Draws mazes for Maze Chase and levels for Arkapong's campaign, and plays them.
 *
 * @example
 * <LevelEditor link={location.hash} shareUrl="/editor" onChange={({ text }) => save(text)} />
 */
export function LevelEditor(props: LevelEditorProps): ReactNode {
  return <Editor props={props} />;
}
