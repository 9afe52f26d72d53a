/** The two pages around an author's proof: before they play, and after they have won. */
import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Choice } from '../../components/ui/fields.js';
import { Heading } from '../../components/ui/Screen.js';
import { DIFFICULTIES, type Difficulty } from '../../game/core/rules.js';
import { MAX_LEVEL_TITLE_LENGTH } from '../../online/galleryProtocol.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/names.js';
import { Field, type Level } from '../editor/index.js';
import { useServerName } from '../leaderboards/index.js';
import { LevelPicture, useAct, useGameLoader } from './parts.js';
import type { ViewProps } from './views.js';

function Step({
  level,
  heading,
  children,
}: {
  level: Level;
  heading: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="akp-level-details">
      <LevelPicture level={level} pixels={900} />
      <div className="akp-section">
        <Heading>{useTranslate()(heading)}</Heading>
        {children}
      </div>
    </div>
  );
}

export function Prove({ go, level }: ViewProps & { level: Level }): ReactNode {
  const [difficulty, choose] = useState<Difficulty>('easy');
  const load = useGameLoader();
  const t = useTranslate();
  return (
    <Step level={level} heading="gallery.proveTitle">
      <div>{t('gallery.prove')}</div>
      <Choice choices={DIFFICULTIES} chosen={difficulty} onChoose={choose} />
      <div className="akp-tools">
        <Button
          primary
          onClick={() => load(level, (game) => go({ name: 'proving', level, game, difficulty }))}
        >
          {t('gallery.play')}
        </Button>
        <Button onClick={() => go({ name: 'editor' })}>{t('editor.back')}</Button>
      </div>
    </Step>
  );
}

export function Publish({
  client,
  go,
  level,
  replay,
}: ViewProps & { level: Level; replay: string }): ReactNode {
  const [title, setTitle] = useState(cutName(level.name ?? '', MAX_LEVEL_TITLE_LENGTH));
  const [name, setName] = useState(client.author?.name ?? '');
  const { act, say, news } = useAct();
  const server = useServerName();
  const t = useTranslate();

  function publish(): void {
    if (!title.trim()) return say('gallery.needsTitle');
    const { game, text } = level;
    act(async () =>
      go({ name: 'level', id: (await client.publish({ game, text, title, name, replay })).id }),
    );
  }

  return (
    <Step level={level} heading="gallery.cleared">
      <Field
        label={t('gallery.levelTitle')}
        value={title}
        maxLength={MAX_LEVEL_TITLE_LENGTH}
        onChange={setTitle}
      />
      <Field
        label={t('gallery.yourName')}
        value={name}
        placeholder={t('anonymous')}
        onChange={(typed) => setName(cutName(typed))}
      />
      <div className="akp-soft akp-level-facts">{t('gallery.consent', { server })}</div>
      <div className="akp-tools">
        <Button primary onClick={publish}>
          {t('gallery.agree')}
        </Button>
        <Button onClick={() => go({ name: 'editor' })}>{t('editor.back')}</Button>
      </div>
      {news}
    </Step>
  );
}
