import type { FormEvent, ReactNode } from 'react';
import { cutName } from '../store/profile/ranking.js';
import { profileOf } from '../store/scores.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';
import { StorageTrouble } from './ScoreTable.js';

/** Gives the focus to the dialog itself, where Restart's and Quit's keys work. */
const focusDialog = (inside: Element): void =>
  inside.closest<HTMLElement>('.akp-screen')?.focus({ preventScroll: true });

function Nickname({ id, name }: { id: string; name: string }): ReactNode {
  const session = useGameSession();
  const text = useText();

  function rename({ currentTarget: field, nativeEvent }: FormEvent<HTMLInputElement>): void {
    const cut = cutName(field.value);
    // Cutting in the middle of an input method's word would break it off.
    if (cut !== field.value && !(nativeEvent as InputEvent).isComposing) field.value = cut;
    profileOf(session).rename(id, cut);
  }

  return (
    <label className="akp-row">
      {text('nickname')}
      <input
        className="akp-input"
        type="text"
        // No form has this id, so a host's form around the game neither sends nor resets the field.
        form="akp-none"
        autoComplete="off"
        enterKeyHint="done"
        spellCheck={false}
        placeholder={text('anonymous')}
        defaultValue={name}
        onInput={rename}
        onKeyDown={(event) => {
          const { key, currentTarget, nativeEvent } = event;
          // From outside a shadow root this is no field, so a host's shortcuts would take the letters.
          if (key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
          if (/^(Enter|Escape)$/.test(key) && !nativeEvent.isComposing) focusDialog(currentTarget);
        }}
      />
    </label>
  );
}

function KeepQuestion(): ReactNode {
  const session = useGameSession();
  const text = useText();
  return (
    <div className="akp-row akp-minor" role="group" aria-label={text('keepQuestion')}>
      {text('keepQuestion')}
      {['yes', 'no'].map((answer) => (
        <Button
          key={answer}
          onClick={({ currentTarget }) => {
            focusDialog(currentTarget);
            profileOf(session).keepScores(answer === 'yes');
          }}
        >
          {text(answer)}
        </Button>
      ))}
    </div>
  );
}

/** For a score that made the table: its nickname, and the question of keeping it. */
export function ScoreEntry(): ReactNode {
  const row = usePlay(({ profile, run }) => profile.rows.find(({ id }) => id === run.id));
  const asks = usePlay(
    ({ profile, config }) => profile.keepsScores === undefined && config.storageKey !== null,
  );
  return (
    row && (
      <>
        <Nickname id={row.id} name={row.name} />
        {asks && <KeepQuestion />}
        <StorageTrouble />
      </>
    )
  );
}
