import { createContext, useContext, type ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameDefinition } from '../definition.js';
import { useGameShell } from '../ui/useGameShell.js';
import { Button } from '../ui/Button.js';
import { partAttributes } from '../ui/partAttributes.js';
import { ARCADE_MESSAGES } from './messages.js';

/** Called as the player asks to leave, with what to tell them. Null where the site keeps one game on show. */
export const WayBack = /* @__PURE__ */ createContext<((notice?: string) => void) | null>(null);

/** In a screen's row of buttons, or else on a bar of its own. */
function BackButton({ isInRow }: { isInRow?: boolean }): ReactNode {
  const { leave, host, player } = useGameShell();
  const onLeave = useContext(WayBack);
  const t = useTranslate();
  if (!onLeave) return null;

  function goBack(): void {
    onLeave?.(leave());
    host.emit(['onGameChange', { game: null }]);
  }
  const button = (
    <Button data-way-back={isInRow} onClick={() => player.leaveFor(goBack)}>
      <span aria-hidden>‹</span>
      {t('arcade.back')}
    </Button>
  );
  return isInRow ? button : <div {...partAttributes('arcade-back akp-minor')}>{button}</div>;
}

/** A game, in all its modes, with a button that leads back to whatever opened it. */
export const withWayBack = (game: GameDefinition): GameDefinition => ({
  ...game,
  modes: game.modes && {
    ...game.modes,
    loaders: Object.fromEntries(
      Object.entries(game.modes.loaders ?? {}).map(([name, load]) => [
        name,
        () => load().then((mode) => withWayBack(mode)),
      ]),
    ),
  },
  text: { ...game.text, messages: { ...ARCADE_MESSAGES, ...game.text.messages } },
  view: {
    ...game.view,
    components: {
      ...game.view.components,
      WayBack: () => <BackButton isInRow />,
      MenuControls() {
        const { MenuControls } = game.view.components;
        return (
          <>
            {MenuControls && <MenuControls />}
            <BackButton />
          </>
        );
      },
      Layout: () => (
        <>
          <BackButton />
          <game.view.components.Layout />
        </>
      ),
    },
  },
});
