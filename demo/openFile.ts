/** Plays a file of levels, in any notation that the importer knows. */
import { judge, textOfFile } from '../src/features/editor/arrivals.js';
import { FORMATS, type EditorFormat } from '../src/features/editor/format.js';
import { IMPORT_MESSAGES } from '../src/game/core/import/notes.js';
import { shownValues, BLANK_NAMES, type Problem } from '../src/game/core/text.js';
import type { ModeOf } from '../src/games.js';
import { createTranslator, type Messages } from '../src/store/config/translate.js';
import { toPage } from './choices.js';
import { openPage } from './visit.js';

function describe({ message, wording }: Problem, dictionary: Messages | undefined): string {
  const messages = Object.assign(
    {},
    BLANK_NAMES,
    IMPORT_MESSAGES,
    ...FORMATS.map((format) => format.messages),
    dictionary,
  );
  return wording
    ? createTranslator(messages)(wording.name, shownValues(wording.values, messages))
    : message;
}

/** Returns why it cannot be played, if so. */
export async function openFile(
  file: File,
  dictionary: Messages | undefined,
): Promise<string | undefined> {
  const given = await textOfFile(file);
  const arrival = judge(given, FORMATS[0] as EditorFormat, false);
  if ('refusal' in arrival) return describe(arrival.refusal, dictionary);
  const { game, mode, prop, check, importText } = arrival.format;
  const text = arrival.isForeign ? importText(given).text : given;
  const error = check(text).find(({ severity }) => severity === 'error');
  if (error) return describe(error, dictionary);
  openPage(toPage(game, mode as ModeOf), false, { [prop]: text, autoStart: true });
}
