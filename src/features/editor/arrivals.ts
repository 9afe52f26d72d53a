/** Decides what becomes of a text that comes from outside: a paste, or a file. */
import { MAX_IMPORT_LENGTH } from '../../game/core/import/findGrids.js';
import { TextError, type Problem } from '../../game/core/text.js';
import { formatFor, type EditorFormat } from './format.js';

/** A file is cut to this size. It is still past the limit in any alphabet, so it is refused. */
const MAX_FILE_BYTES = 3 * MAX_IMPORT_LENGTH + 3;

const MAX_SCRAP = 1000;

export const textOfFile = (file: File): Promise<string> => file.slice(0, MAX_FILE_BYTES).text();

/** Our own text opens as it is, and a foreign one is first shown with its legend. */
export type Arrival = { format: EditorFormat; isForeign: boolean } | { refusal: Problem };

/** `current` is the format on show. With `isFixed`, no other can be chosen. */
export function judge(text: string, current: EditorFormat, isFixed: boolean): Arrival {
  let format = current;
  try {
    const isPlayable = current.check(text).every(({ severity }) => severity !== 'error');
    if (!isFixed && !isPlayable && (!current.isOwn(text) || formatFor(text).claims(text) === 2))
      format = formatFor(text);
    if (format.isOwn(text)) return { format, isForeign: false };
    format.importText(text);
    return { format, isForeign: true };
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    // A scrap of our own tiles has no grid yet, and can still be drawn on.
    const isScrap =
      text.length < MAX_SCRAP &&
      [...text.toLowerCase().replace(/\s/g, '')].every((typed) =>
        current.tools.some(([tile]) => tile.toLowerCase() === typed),
      );
    return isScrap ? { format: current, isForeign: false } : { refusal: error.problem };
  }
}
