/** The public types of the tags that are not games. */
import type { Theme, Token } from '../store/types.js';
import type { KebabCase } from './types.js';

/** Each setting is also an attribute, in kebab case. */
export interface PartElement extends HTMLElement {
  /** When its code is fetched: at once (`eager`, if left out), or near the screen (`lazy`). */
  loading?: 'eager' | 'lazy';
  /** `dark` if left out. */
  theme?: Theme;
  /** The language, as for `<arkapong-game>`. */
  locale?: string;
  /** Replaces any text. As an attribute, JSON. */
  messages?: Record<string, string>;
  /** The prefix of the stored keys. Give it the same one as the game. */
  storageKey?: string | null;
}

/**
 * Shows any board of a server, and keeps it current.
 *
 * @tag arkapong-board
 */
export interface ArkapongBoardElement extends PartElement {
  /** The address of an `arkapong-server`. */
  server?: string;
  /** A contest's id, or that of any other board. */
  board?: string;
  /** The site's JWT, by which the player's row is marked. */
  token?: Token;
  /** `all` if left out, or `day` on a daily board. */
  period?: 'day' | 'week' | 'all';
  /** The rows that it shows at first, 1 to 100. */
  limit?: number;
}

/**
 * Draws mazes and levels. It fires `change`, with `{ game, text, problems }` as the detail.
 *
 * @tag arkapong-editor
 */
export interface ArkapongEditorElement extends PartElement {
  /** Whose levels it edits. If left out, the visitor chooses. */
  game?: 'maze-chase' | 'arkapong';
  /** The text. Once the page has set it, nothing is stored. */
  value?: string;
  /** The address of a page with this tag. With it, the editor offers links, and opens the one in the page's address. */
  shareUrl?: string;
  /** `snippets` leaves out the buttons that copy code for a site. */
  hide?: string;
  /** The game that Play opens starts without sound. */
  muted?: boolean;
}

/**
 * The levels that people have published, with an editor to make more.
 *
 * @tag arkapong-gallery
 */
export interface ArkapongGalleryElement extends PartElement {
  /** The address of an `arkapong-server`. */
  server?: string;
  /** The id that staff gave it. */
  gallery?: string;
  /** Its code, if it has one. If left out, the visitor is asked for it. */
  code?: string;
  /** The page that a level's link leads to. This one if left out. */
  shareUrl?: string;
  /** Its games start without sound. */
  muted?: boolean;
}

/** What a template may set. A number may be written as an attribute's text. */
export type PartSettings<Part> = {
  [Name in Exclude<keyof Part, keyof HTMLElement>]?:
    Part[Name] | (number extends Part[Name] ? `${number}` : never);
};

/** With the attributes of any HTML element, which are taken from `Elements`: JSX's list of them all. */
export type PartJsxProps<Part, Elements> = PartSettings<Part> & {
  [Name in keyof PartSettings<Part> as KebabCase<Name>]: PartSettings<Part>[Name];
} & { class?: string } & (Elements extends { span: infer Props } ? Props : unknown);
