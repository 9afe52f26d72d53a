import { useState, type ReactNode } from 'react';
import type { GalleryReply } from '../../src/galleries/definition.js';
import { act, call } from '../api.js';
import { slugOf } from '../format.js';
import { Confirm } from '../parts/Confirm.js';
import { Field } from '../parts/Field.js';
import { newId } from '../parts/newId.js';
import { Page } from '../parts/Page.js';
import { useForm } from '../parts/useForm.js';
import { notify, refresh } from '../session.js';

type Values = Record<'id' | 'title' | 'review' | 'code', string>;

const REVIEWS = { yes: 'Once staff have passed it', no: 'At once' };
/** With no vowel, it spells no word, and with no 0, 1 or l, it is easy to copy from a whiteboard. */
const CODE_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';

const newCode = (): string =>
  Array.from(
    crypto.getRandomValues(new Uint32Array(8)),
    (value) => CODE_LETTERS[value % CODE_LETTERS.length],
  ).join('');

async function save(values: Values, before?: GalleryReply): Promise<void> {
  const id = before?.id ?? (await newId('admin/galleries', values));
  await call(`admin/galleries/${id}`, 'PUT', {
    title: values.title,
    review: values.review === 'yes',
    code: values.code.trim() || null,
  });
  notify({ text: before ? 'Saved.' : 'The gallery is made.' });
  refresh();
  location.hash = `/galleries/${id}`;
}

async function remove({ id }: GalleryReply): Promise<void> {
  if (await act('Deleted.', `admin/galleries/${id}`, 'DELETE')) location.hash = '/galleries';
}

export function GalleryForm({ gallery }: { gallery?: GalleryReply }): ReactNode {
  const [fresh] = useState(() => ({ id: '', title: '', review: true, code: newCode() }));
  const { id, title, review, code } = gallery ?? fresh;
  const form = useForm<Values>(
    { id, title, review: review ? 'yes' : 'no', code: code ?? '' },
    (values) => save(values, gallery),
  );
  return (
    <Page title={gallery ? `Edit ${gallery.title}` : 'New gallery'}>
      <form onSubmit={form.onSubmit} noValidate>
        <fieldset className="card">
          <legend>The gallery</legend>
          <Field label="Title" {...form.bind('title')} hint="Visitors see it." />
          <Field
            label="Id"
            disabled={!!gallery}
            placeholder={slugOf(form.values.title)}
            {...form.bind('id')}
            hint="For your page’s snippet. It cannot change."
          />
          <Field label="A new level is shown" {...form.bind('review')} choices={REVIEWS} />
          <Field
            label="Code"
            {...form.bind('code')}
            hint="Without it nobody reads or publishes. Empty to let anyone in."
          />
        </fieldset>
        <p className="problem" role="alert">
          {form.problem}
        </p>
        <div className="row">
          <button data-primary>{gallery ? 'Save' : 'Make the gallery'}</button>
          <a className="button" href={`#/galleries/${id}`}>
            Cancel
          </a>
          {gallery && (
            <Confirm
              label="Delete"
              question="Delete this gallery and all its levels for good?"
              onConfirm={() => remove(gallery)}
            />
          )}
        </div>
      </form>
    </Page>
  );
}
