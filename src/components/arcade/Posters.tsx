import type { ReactNode } from 'react';
import { GAMES, type GameId } from '../../games.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Notices } from '../parts/Notices.js';
import type { Illustration } from '../render/illustration.js';
import { Picture } from '../render/Picture.js';
import { MuteButton } from '../ui/IconButton.js';
import { partAttributes } from '../ui/partAttributes.js';
import { ReloadButton } from '../ui/ReloadButton.js';
import { Heading, SheetButtons } from '../ui/Screen.js';
import { Slot } from '../ui/Slot.js';

const POSTERS = import.meta.glob<Illustration>('../games/*/poster.ts', {
  eager: true,
  import: 'poster',
});
const POSTER_PIXELS = 320;

interface PostersProps {
  /** The game that is being fetched. */
  loading?: GameId;
  /** The last that could not be. */
  failed?: GameId;
  onChoose(id: GameId): void;
}

/** The picker's screen: a poster for each game. */
export function Posters({ loading, failed, onChoose }: PostersProps): ReactNode {
  const t = useTranslate();
  return (
    <div {...partAttributes('picker')}>
      <div className="akp-sheet-bar">
        <span />
        <Slot name="title">
          <Heading>{t('arcade.choose')}</Heading>
        </Slot>
        <MuteButton />
      </div>
      <div className="akp-posters akp-scroller">
        {GAMES.map(({ id }) => (
          <button key={id} type="button" className="akp-poster" onClick={() => onChoose(id)}>
            <Picture
              illustration={POSTERS[`../games/${id}/poster.ts`] as Illustration}
              pixels={POSTER_PIXELS}
            />
            {t(id === loading ? 'arcade.loading' : `${id}.title`)}
            {id === failed && id !== loading && <span className="akp-link"> {t('tryAgain')}</span>}
          </button>
        ))}
      </div>
      <SheetButtons sheets={['settings', 'yourData', 'about']}>
        {failed && <ReloadButton />}
      </SheetButtons>
      <Notices />
    </div>
  );
}
