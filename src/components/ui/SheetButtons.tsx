import type { ReactNode } from 'react';
import { allowsSheet } from '../../store/config/restrictions.js';
import { useGameStore, useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isFixedMode, isWatching } from '../../store/session/state.js';
import type { Hideable } from '../../store/types.js';
import { Button } from './Button.js';
import { FeatureSlot } from './FeatureSlot.js';
import { useGameShell } from './useGameShell.js';

/** Opens a sheet. It is left out where the site hides that, under `hiddenWith` or else its name. */
export function SheetButton({
  name,
  hiddenWith,
}: {
  name: string;
  hiddenWith?: Hideable;
}): ReactNode {
  const { openSheet } = useShell();
  const t = useTranslate();
  return (
    useShellState(({ config }) => allowsSheet(config, hiddenWith ?? name)) && (
      <Button data-opens={name} onClick={() => openSheet(name)}>
        {t(name)}
      </Button>
    )
  );
}

/** Levels and Modes, each only where there is a choice. */
export function ChoiceButtons(): ReactNode {
  const { LevelMap } = useGameShell().game.view.components;
  // A watched game may be of a mode that the site does not allow.
  const hasLevels = useGameStore(
    (state) => !isFixedMode(state.game, state.run.mode) && !isWatching(state),
  );
  return (
    <>
      {LevelMap && hasLevels && <SheetButton name="levels" />}
      {useShellState(({ config }) => config.modes.length > 1) && <SheetButton name="modes" />}
    </>
  );
}

/** Those that a shell has with or without a game. */
export const ShellButtons = (): ReactNode =>
  ['settings', 'yourData', 'about'].map((name) => <SheetButton key={name} name={name} />);

/** The buttons of all a game's sheets, after any `children`. */
export const SheetButtons = ({ children }: { children?: ReactNode }): ReactNode => (
  <div className="akp-row akp-minor">
    {children}
    <FeatureSlot name="firstSheets" />
    <ChoiceButtons />
    <FeatureSlot name="moreSheets" />
    <SheetButton name="help" />
    <ShellButtons />
  </div>
);
