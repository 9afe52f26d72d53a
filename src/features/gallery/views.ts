import type { GameDefinition } from '../../components/definition.js';
import type { Difficulty } from '../../game/core/rules.js';
import type { LevelOrder, LevelRow } from '../../online/galleryProtocol.js';
import { FORMATS, type EditorFormat, type Level } from '../editor/index.js';
import type { GalleryClient } from './client.js';

/** What the gallery's box shows. To publish, an author goes from `editor` by `prove` and `proving` to `publish`. */
export type View =
  | { readonly name: 'list'; readonly order: LevelOrder }
  | { readonly name: 'level'; readonly id: string }
  | { readonly name: 'playing'; readonly row: LevelRow; readonly game: GameDefinition }
  | { readonly name: 'editor'; readonly copy?: Level }
  | { readonly name: 'prove'; readonly level: Level }
  | {
      readonly name: 'proving';
      readonly level: Level;
      readonly game: GameDefinition;
      readonly difficulty: Difficulty;
    }
  | { readonly name: 'publish'; readonly level: Level; readonly replay: string };

export const FRONT: View = { name: 'list', order: 'newest' };

export interface ViewProps {
  client: GalleryClient;
  go(view: View): void;
}

export const formatOf = ({ game }: Level): EditorFormat | undefined =>
  FORMATS.find((format) => format.game === game);

/** A level is published under the title and nickname of its form, so its text keeps no others. */
export function withoutCredits(level: Level): Level {
  const set = formatOf(level)?.set;
  if (!set) return level;
  const { title, author } = set.settingsOf(level.text, 0);
  let { text } = level;
  for (const [name, value] of Object.entries({ title, author }))
    if (value) text = set.withSetting(text, 0, name, '');
  return { ...level, text, name: title || level.name };
}

/** The props that make a game play one level, once. */
export function propsOf(level: Level): object {
  const { prop = '', mode } = formatOf(level) ?? {};
  return { [prop]: level.text, mode, lastLevel: 1 };
}
