import type { ReactNode } from 'react';
import { GAMES } from '../src/games.js';
import { toPage } from './choices.js';
import { useLanguage } from './language.js';
import { Link } from './Link.js';
import { server } from './server.js';
import { useVisit } from './visit.js';

/** Each is drawn with a stroke, in a box of 24 by 24. */
const ICONS = {
  campaign: 'M3 4h18v10H3zM3 9h18M9 4v5M15 4v5M12 9v5M8 21h8M12 17.5v.01',
  daily: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4',
  online: 'M4 6v8M20 10v8M8 10l4 4 4-6',
  editor: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
};

function Card({ icon, title, text }: { icon: string; title: string; text: string }): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={icon} />
      </svg>
      <b>{t(title)}</b> <span>{t(text)}</span>
    </>
  );
}

/** The ways into what a first game does not show. */
export function Explore(): ReactNode {
  const choices = useVisit((visit) => visit.choices);
  const { t } = useLanguage();
  const game = GAMES.find(({ id }) => id === (choices.play ?? choices.game)) ?? GAMES[0];
  return (
    <section className="explore" aria-label={t('demo.explore')}>
      <Link to={toPage('arkapong', 'campaign')}>
        <Card icon={ICONS.campaign} title="mode.campaign" text="demo.campaign" />
      </Link>
      <Link to={toPage(game.id, 'daily')}>
        <Card icon={ICONS.daily} title="mode.daily" text="demo.daily" />
      </Link>
      {server ? (
        <Link to={toPage(game.id)} wantsRoom>
          <Card icon={ICONS.online} title="online.play" text="demo.online" />
        </Link>
      ) : (
        <a href="manual/server.html" hrefLang="en">
          <Card icon={ICONS.online} title="online.play" text="demo.noServer" />
        </a>
      )}
      <Link to={{ editor: true, example: null }}>
        <Card icon={ICONS.editor} title="editor.title" text="demo.editor" />
      </Link>
    </section>
  );
}
