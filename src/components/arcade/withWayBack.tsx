import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameDefinition } from '../games/definition.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { partAttributes } from '../ui/partAttributes.js';
import { ARCADE_MESSAGES } from './messages.js';

type GoBack = (notice?: string) => void;

function BackButton({ goBack }: { goBack: GoBack }): ReactNode {
  const { leave } = useSession();
  return (
    <div {...partAttributes('arcade-back akp-minor')}>
      <Button onClick={() => goBack(leave())}>
        <span aria-hidden>‹</span>
        {useTranslate()('arcade.back')}
      </Button>
    </div>
  );
}

/** A game, in all its modes, with a button that leads back to whatever opened it. */
export const withWayBack = (game: GameDefinition, goBack: GoBack): GameDefinition => ({
  ...game,
  modes: game.modes && {
    ...game.modes,
    loaders: Object.fromEntries(
      Object.entries(game.modes.loaders ?? {}).map(([name, load]) => [
        name,
        () => load().then((mode) => withWayBack(mode, goBack)),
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
            <BackButton goBack={goBack} />
          </>
        );
      },
      Layout: () => (
        <>
          <BackButton goBack={goBack} />
          <game.view.components.Layout />
        </>
      ),
    },
  },
});
