import { useState, type ReactNode } from 'react';
import { DIFFICULTIES } from '../../../game/core/rules.js';
import type { Lobby } from '../../../online/roomProtocol.js';
import { useIsFree } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Button } from '../../../components/ui/Button.js';
import { Choice } from '../../../components/ui/fields.js';
import { useRooms, useRoomState } from '../hooks.js';

/** The settings in a line for all to see, which the host can open to change them. */
export function MatchSettings({ lobby: { settings, hostId } }: { lobby: Lobby }): ReactNode {
  const { choose, modes, definitions } = useRooms();
  const isHost = useRoomState((state) => state.id === hostId);
  const hasDifficulty = useIsFree('difficulty');
  const [isOpen, setOpen] = useState(false);
  const t = useTranslate();
  const { mode, difficulty } = settings;
  const { Choices, describe } = definitions[mode] ?? {};
  const line = [t(`mode.${mode}`), t(difficulty), ...(describe?.(settings, t) ?? [])].join(' · ');
  return (
    <div className="akp-column akp-minor">
      <div className="akp-mode-name" role="status">
        {line}
      </div>
      {isHost && (
        <Button className="akp-link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t('room.settings')}
        </Button>
      )}
      {isHost && isOpen && (
        <>
          {modes().length > 1 && (
            <Choice
              choices={modes()}
              chosen={mode}
              labelOf={(name) => `mode.${name}`}
              onChoose={(mode) => choose({ mode })}
            />
          )}
          {hasDifficulty && (
            <Choice
              choices={DIFFICULTIES}
              chosen={difficulty}
              onChoose={(difficulty) => choose({ difficulty })}
            />
          )}
          {Choices && <Choices settings={settings} onChoose={choose} />}
        </>
      )}
    </div>
  );
}
