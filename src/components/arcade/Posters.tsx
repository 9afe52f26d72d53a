import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Notices } from '../parts/Notices.js';
import { Picture } from '../render/Picture.js';
import { MuteButton } from '../ui/IconButton.js';
import { ReloadButton } from '../ui/LoadFailure.js';
import { partAttributes } from '../ui/partAttributes.js';
import { Heading } from '../ui/Screen.js';
import { ShellButtons } from '../ui/SheetButtons.js';
import { Slot } from '../ui/Slot.js';
import type { Lineup } from './lineup.js';

const POSTER_PIXELS = 320;

interface PostersProps {
  lineup: Lineup;
  /** The game that is being fetched. */
  loading?: string;
  /** The last that could not be. */
  failed?: string;
  onChoose(id: string): void;
}

/** The picker's screen: a poster for each game. */
export function Posters({ lineup, loading, failed, onChoose }: PostersProps): ReactNode {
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
        {lineup.map(({ id, poster }) => (
          <button key={id} type="button" className="akp-poster" onClick={() => onChoose(id)}>
            {poster && <Picture illustration={poster} pixels={POSTER_PIXELS} />}
            {t(id === loading ? 'arcade.loading' : `${id}.title`)}
            {id === failed && id !== loading && <span className="akp-link"> {t('tryAgain')}</span>}
          </button>
        ))}
      </div>
      <div className="akp-row akp-minor">
        {failed && <ReloadButton />}
        <ShellButtons />
      </div>
      <Notices />
    </div>
  );
}
