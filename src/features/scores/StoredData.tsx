import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { FeatureSlot } from '../../components/ui/FeatureSlot.js';
import { Switch } from '../../components/ui/fields.js';
import { withMessages } from '../../components/ui/withMessages.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { confirmErase, confirmForget, eraseLosses } from './erasing.js';
import { useProfile, useProfileState } from './hooks.js';
import { StorageWarning } from './ScoreTable.js';
import { SCORE_SHEET_MESSAGES } from './sheetMessages.js';

function KeepSwitch(): ReactNode {
  const shell = useShell();
  const { keepScores } = useProfile();
  const isOn = useProfileState((profile) => profile.keepsScores === true);
  return (
    useShellState((state) => state.config.storageKey !== null) && (
      <Switch
        name="keepScores"
        isOn={isOn}
        onSwitch={() => (isOn ? confirmForget(shell) : keepScores(true))}
      />
    )
  );
}

function Erase(): ReactNode {
  const shell = useShell();
  const { erase } = useProfile();
  const [isErased, setErased] = useState(false);
  const t = useTranslate();
  const lossesNow = (): string[] => eraseLosses(shell.store.getState());

  function onErase(): void {
    shell.changeSettings(erase);
    setErased(true);
  }

  const button = (onClick: () => void): ReactNode => (
    <Button aria-live="polite" onBlur={() => setErased(false)} onClick={onClick}>
      {t(isErased ? 'erased' : 'erase')}
    </Button>
  );
  return (
    <FeatureSlot name="erase" lossesNow={lossesNow} onErase={onErase} renderButton={button}>
      {button(() => confirmErase(shell, onErase))}
    </FeatureSlot>
  );
}

/** The ways to keep and remove what is stored. */
export const StoredData = /* @__PURE__ */ withMessages(SCORE_SHEET_MESSAGES, () => (
  <>
    <KeepSwitch />
    <FeatureSlot name="dataControls" />
    <StorageWarning />
    <Erase />
  </>
));
