import { useState, type ReactNode } from 'react';
import { Field } from './parts/Field.js';
import { Page } from './parts/Page.js';
import { setToken, useSession } from './session.js';

/** Anything else cannot go in a header, and so is no token. */
const VISIBLE_ASCII = /^[ -~]+$/;

export function SignIn(): ReactNode {
  const [text, setText] = useState('');
  const refusal = useSession((session) => session.refusal);
  return (
    <main className="sign-in">
      <Page title="Sign in" lead="The Arkapong console, for this site’s staff.">
        <form
          className="card"
          onSubmit={(event) => {
            event.preventDefault();
            if (VISIBLE_ASCII.test(text.trim())) setToken(text.trim());
            else setToken('', 'A token has only Latin letters, digits and signs.');
          }}
        >
          <Field
            label="Admin token"
            type="password"
            autoComplete="current-password"
            value={text}
            onChange={setText}
            hint="The server’s ADMIN_TOKEN."
          />
          <p className="problem" role="alert">
            {refusal}
          </p>
          <button data-primary>Sign in</button>
        </form>
      </Page>
    </main>
  );
}
