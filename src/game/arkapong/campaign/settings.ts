/** Reads the lines such as `par: 40`. */
import { placeAt, type Line, type Problem } from '../../core/text.js';
import { levelError } from './problems.js';
import type { Section } from './sections.js';

/** The maximum of each. The minimum is 1. */
export const NUMBER_SETTINGS = { par: 3600, world: 5, boss: 5, version: 2 };
export const MAX_TITLE_LENGTH = 60;

const VERSION_2_SETTINGS = ['title', 'author', 'upright'];
const [YES, NO] = [/^(yes|true|on|1)$/i, /^(no|false|off|0)$/i];

export interface Settings {
  /** Seconds. */
  readonly par?: number;
  readonly world?: number;
  readonly boss?: number;
  readonly title?: string;
  readonly author?: string;
  /** Its paddle is under the picture, and not on its right. */
  readonly upright?: boolean;
}

/** The name in lower case, and the value as it was typed. */
export function splitSetting({ text }: Line): [name: string, value: string] {
  const colon = text.search(/[:=]/);
  return [text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim()];
}

function valueOf(name: string, text: string): string | number | boolean | Problem {
  if (name === 'upright')
    return (
      YES.test(text) || (NO.test(text) ? false : levelError('levels.yesOrNo', { setting: name }))
    );
  if (name === 'title' || name === 'author') {
    return text.length > MAX_TITLE_LENGTH
      ? levelError('levels.longSetting', { setting: name, most: MAX_TITLE_LENGTH })
      : text;
  }
  const most = NUMBER_SETTINGS[name as keyof typeof NUMBER_SETTINGS];
  const number = /^\d+$/.test(text) ? Number(text) : 0;
  if (number >= 1 && number <= most) return number;
  return name === 'version'
    ? levelError('levels.newer', { most })
    : levelError('levels.badSetting', { setting: name, most });
}

/** A setting with a problem is left out. */
export function readSettings({ settings: lines, version }: Section, problems: Problem[]): Settings {
  const settings: Record<string, unknown> = {};
  for (const line of lines) {
    const [name, text] = splitSetting(line);
    const isNewer = VERSION_2_SETTINGS.includes(name);
    if (!isNewer && !Object.hasOwn(NUMBER_SETTINGS, name))
      problems.push(placeAt(line, 0, levelError('levels.unknownSetting')));
    else if (isNewer && version === 1)
      problems.push(placeAt(line, 0, levelError('levels.needsVersion', { setting: name })));
    else {
      const value = valueOf(name, text);
      if (typeof value === 'object')
        problems.push(placeAt(line, line.text.length - text.length, value));
      else settings[name] = value;
    }
  }
  return settings;
}
