/** Between a contest and the text in its form. */
import type { ContestReply } from '../../src/admin/protocol.js';
import type { ContestDefinition } from '../../src/contests/definition.js';
import { fieldTime } from '../format.js';

const NUMBERS = ['lives', 'seconds', 'level'] as const;
const TEXTS = ['mode', 'difficulty', 'maze', 'levels'] as const;

type SetupField = (typeof NUMBERS | typeof TEXTS)[number];
export type Values = Record<'id' | Exclude<keyof ContestDefinition, 'setup'> | SetupField, string>;

export const newValues = (): Values => ({
  ...{
    id: '',
    title: '',
    opens: '',
    closes: '',
    attemptsPerDay: '',
    players: 'anyone',
    seed: 'fresh',
  },
  ...{ game: 'arkapong', mode: 'survival', difficulty: 'normal' },
  ...{ lives: '', seconds: '', level: '', maze: '', levels: '' },
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
});

export function valuesOf(contest: ContestReply): Values {
  const { id, title, game, timeZone, players, seed, setup } = contest;
  return {
    ...newValues(),
    ...Object.fromEntries([...NUMBERS, ...TEXTS].map((name) => [name, String(setup[name] ?? '')])),
    ...{ id, title, game, timeZone, players, seed },
    mode: String(setup.mode ?? 'classic'),
    opens: fieldTime(contest.opens, timeZone),
    closes: fieldTime(contest.closes, timeZone),
    attemptsPerDay: String(contest.attemptsPerDay ?? ''),
  };
}

/** The fields of a setup that the form offers for a game and mode. */
export function setupFieldsOf({ game, mode }: Values): SetupField[] {
  const common: SetupField[] = ['mode', 'difficulty'];
  if (game === 'roll-a-ball') return mode === 'tour' ? ['mode', 'level'] : common;
  const limited: SetupField[] = [...common, 'lives', 'seconds'];
  if (game === 'maze-chase') return [...limited, 'level', 'maze'];
  return game === 'arkapong' && mode === 'campaign' ? [...limited, 'level', 'levels'] : limited;
}

function setupOf(values: Values, before?: ContestReply): ContestDefinition['setup'] {
  const isSameGame = before?.game === values.game && valuesOf(before).mode === values.mode;
  const given = setupFieldsOf(values).map((name) => {
    const text = values[name].trim() ? values[name] : undefined;
    return [name, text && NUMBERS.some((each) => each === name) ? Number(text) : text];
  });
  // A setup that was made by the API may have fields that the form has not.
  return { ...(isSameGame && before.setup), ...Object.fromEntries(given) };
}

/** What staff have not touched is sent as it was: a field shows a time only to the minute. */
export function definitionOf(values: Values, before?: ContestReply): object {
  const shown = before && valuesOf(before);
  const timeOf = (name: 'opens' | 'closes'): string | null | undefined =>
    shown?.[name] === values[name] && shown.timeZone === values.timeZone
      ? before?.[name]
      : values[name];
  const { title, game, timeZone, players, seed, attemptsPerDay } = values;
  return {
    ...{ title, game, timeZone, players, seed, opens: timeOf('opens'), closes: timeOf('closes') },
    attemptsPerDay: attemptsPerDay ? Number(attemptsPerDay) : null,
    setup: before?.entries ? before.setup : setupOf(values, before),
  };
}
