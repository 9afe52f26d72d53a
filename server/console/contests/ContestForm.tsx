import type { ReactNode } from 'react';
import { DIFFICULTIES } from '../../../src/game/core/rules.js';
import type { ContestReply, StatusReply } from '../../src/admin/protocol.js';
import { act, call } from '../api.js';
import { gameTitle, slugOf } from '../format.js';
import { Confirm } from '../parts/Confirm.js';
import { Field } from '../parts/Field.js';
import { newId } from '../parts/newId.js';
import { Page } from '../parts/Page.js';
import { useForm, type Form } from '../parts/useForm.js';
import { notify, refresh } from '../session.js';
import { definitionOf, newValues, setupFieldsOf, valuesOf, type Values } from './values.js';

/** They are for two or more, or have no score to rank. */
const UNRANKED_MODES = ['versus', 'party', 'hunt', 'practice', 'daily'];

const SEEDS = {
  fresh: 'A new game for each attempt',
  daily: 'One game for all, new each day',
  shared: 'One game for all',
};
const PLAYERS = { anyone: 'Anyone', 'signed-in': 'Signed-in customers' };

const choicesOf = (
  names: readonly string[],
  label = (name: string): string => name.replace(/^./, (first) => first.toUpperCase()),
): Record<string, string> => Object.fromEntries(names.map((name) => [name, label(name)]));

interface GroupProps {
  form: Form<Values>;
  status: StatusReply;
  isLocked: boolean;
}

function GameFields({
  form: { values, bind, set },
  status: { games },
  isLocked,
}: GroupProps): ReactNode {
  const modes = games.find(({ id }) => id === values.game)?.modes ?? [];
  const offered = ['classic', ...modes].filter((mode) => !UNRANKED_MODES.includes(mode));
  const has = (name: keyof Values): boolean => setupFieldsOf(values).some((each) => each === name);
  return (
    <fieldset className="card" disabled={isLocked}>
      <legend>The game</legend>
      <Field
        label="Game"
        {...bind('game')}
        choices={choicesOf(
          games.map(({ id }) => id),
          gameTitle,
        )}
        onChange={(game) => set({ game, mode: 'classic', level: '' })}
      />
      <Field label="Mode" {...bind('mode')} choices={choicesOf([...offered, values.mode])} />
      {has('difficulty') && (
        <Field label="Difficulty" {...bind('difficulty')} choices={choicesOf(DIFFICULTIES)} />
      )}
      <Field label="What players get" {...bind('seed')} choices={SEEDS} />
      {has('lives') && (
        <Field label="Lives" type="number" {...bind('lives')} hint="Empty for the game’s own." />
      )}
      {has('seconds') && (
        <Field
          label="Seconds of play"
          type="number"
          {...bind('seconds')}
          hint="Empty for no limit."
        />
      )}
      {has('level') && (
        <Field label="First level" type="number" {...bind('level')} hint="Empty for level 1." />
      )}
      {has('maze') && (
        <Field
          label="Your own maze"
          rows={4}
          {...bind('maze')}
          hint="Text from the level editor. Empty for ours."
        />
      )}
      {has('levels') && (
        <Field
          label="Your own levels"
          rows={4}
          {...bind('levels')}
          hint="Text from the level editor. Empty for ours."
        />
      )}
    </fieldset>
  );
}

function EntryFields({ form: { bind }, status, isLocked }: GroupProps): ReactNode {
  return (
    <fieldset className="card">
      <legend>Who and when</legend>
      <Field
        label="Opens"
        type="datetime-local"
        disabled={isLocked}
        {...bind('opens')}
        hint="Empty for now."
      />
      <Field label="Closes" type="datetime-local" {...bind('closes')} hint="Empty for never." />
      <Field
        label="Time zone"
        list="zones"
        disabled={isLocked}
        {...bind('timeZone')}
        hint="Of these times, and of each day’s attempts."
      />
      <Field
        label="Attempts a day"
        type="number"
        disabled={isLocked}
        {...bind('attemptsPerDay')}
        hint="Empty for no limit."
      />
      <Field
        label="Who may enter"
        disabled={isLocked}
        {...bind('players')}
        choices={PLAYERS}
        hint={
          status.signsIn
            ? 'Only signing in holds a player to their attempts.'
            : 'Signing in needs JWT_SECRET or JWKS_URL on the server.'
        }
      />
      <datalist id="zones">
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </fieldset>
  );
}

async function save(values: Values, before?: ContestReply): Promise<void> {
  const id = before?.id ?? (await newId('admin/boards', values));
  await call(`admin/boards/${encodeURIComponent(id)}`, 'PUT', definitionOf(values, before));
  notify({ text: before ? 'Saved.' : 'The contest is made.' });
  refresh();
  location.hash = `/contests/${id}`;
}

async function remove({ id }: ContestReply): Promise<void> {
  if (await act('Deleted.', `admin/boards/${id}`, 'DELETE')) location.hash = '/contests';
}

export function ContestForm({
  status,
  contest,
}: {
  status: StatusReply;
  contest?: ContestReply;
}): ReactNode {
  const form = useForm(contest ? valuesOf(contest) : newValues(), (values) =>
    save(values, contest),
  );
  const group = { form, status, isLocked: !!contest?.entries };
  return (
    <Page
      title={contest ? `Edit ${contest.title}` : 'New contest'}
      lead={group.isLocked && 'It has entries, so only its title and closing time can change.'}
    >
      <form onSubmit={form.onSubmit} noValidate>
        <fieldset className="card">
          <legend>The contest’s name</legend>
          <Field label="Title" {...form.bind('title')} hint="Players see it." />
          <Field
            label="Id"
            disabled={!!contest}
            placeholder={slugOf(form.values.title)}
            {...form.bind('id')}
            hint="For your page’s snippet. It cannot change."
          />
        </fieldset>
        <GameFields {...group} />
        <EntryFields {...group} />
        <p className="problem" role="alert">
          {form.problem}
        </p>
        <div className="row">
          <button data-primary>{contest ? 'Save' : 'Make the contest'}</button>
          <a className="button" href={`#/contests/${contest?.id ?? ''}`}>
            Cancel
          </a>
          {contest && !group.isLocked && (
            <Confirm
              label="Delete"
              question="Delete this contest for good?"
              onConfirm={() => remove(contest)}
            />
          )}
        </div>
      </form>
    </Page>
  );
}
