import { useContext, useEffect, useState, type ReactNode } from 'react';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Picture } from '../arena/Picture.js';
import { useGameSession } from '../definition.js';
import { Notices } from '../Notices.js';
import { partAttributes } from '../props.js';
import { Heading, SheetButtons } from '../Screen.js';
import { MuteTool } from '../Tool.js';
import { ShowContext } from './context.js';
import { LISTINGS, type Listing } from './games.js';

const POSTER_PIXELS = 320;

export function Picker(): ReactNode {
  const { store, warn, quit } = useGameSession();
  const show = useContext(ShowContext);
  const isStarted = usePlay((play) => play.status === 'playing');
  const text = useText();
  const [chosen, setChosen] = useState<Listing>();

  // `start()`, or a gamepad's Start, stands for choosing the first game.
  useEffect(() => {
    if (!isStarted) return;
    quit();
    setChosen(LISTINGS[0]);
  }, [isStarted, quit]);

  useEffect(() => {
    let isWanted = true;
    chosen?.load().then(
      (game) => isWanted && show({ game, autoFocus: store.getState().focused }),
      (cause) => {
        if (!isWanted) return;
        warn(cause);
        setChosen(undefined);
      },
    );
    return () => void (isWanted = false);
  }, [chosen, show, store, warn]);

  return (
    <div {...partAttributes('picker')}>
      <div className="akp-sheet-bar">
        <span />
        <Heading>{text('arcade.choose')}</Heading>
        <MuteTool />
      </div>
      <div className="akp-posters akp-scroller">
        {LISTINGS.map((listing) => (
          <button
            key={listing.id}
            type="button"
            className="akp-poster"
            onClick={() => setChosen(listing)}
          >
            <Picture drawing={listing.poster} pixels={POSTER_PIXELS} />
            {text(listing === chosen ? 'arcade.loading' : `${listing.id}.title`)}
          </button>
        ))}
      </div>
      <SheetButtons sheets={['settings', 'about']} />
      <Notices />
    </div>
  );
}
