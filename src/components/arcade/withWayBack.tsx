import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameDefinition } from '../games/definition.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { partAttributes } from '../ui/partAttributes.js';
import { ARCADE_MESSAGES } from './messages.js';

type OnLeave = (notice?: string) => void;

function BackButton({ onLeave }: { onLeave: OnLeave }): ReactNode {
  const { leave, site } = useSession();
  function goBack(): void {
    onLeave(leave());
    site.tell(['onGameChange', { game: null }]);
  }
  return (
    <div {...partAttributes('arcade-back akp-minor')}>
      <Button onClick={goBack}>
        <span aria-hidden>‹</span>
        {useTranslate()('arcade.back')}
      </Button>
    </div>
  );
}

/** A game, in all its modes, with a button that leads back to whatever opened it. */
export const withWayBack = (game: GameDefinition, onLeave: OnLeave): GameDefinition => ({
  ...game,
  modes: game.modes && {
    ...game.modes,
    loaders: Object.fromEntries(
      Object.entries(game.modes.loaders ?? {}).map(([name, load]) => [
        name,
        () => load().then((mode) => withWayBack(mode, onLeave)),
      ]),
    ),
  },
  text: { ...game.text, messages: { ...ARCADE_MESSAGES, ...game.text.messages } },
  view: {
    ...game.view,
    components: {
      ...game.view.components,
      MenuControls() {
        const { MenuControls } = game.view.components;
        return (
          <>
            {MenuControls && <MenuControls />}
            <BackButton onLeave={onLeave} />
          </>
        );
      },
      Layout: () => (
        <>
          <BackButton onLeave={onLeave} />
          <game.view.components.Layout />
        </>
      ),
    },
  },
});
