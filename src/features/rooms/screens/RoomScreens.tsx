import { useRef, type ReactNode } from 'react';
import { mayPass } from '../problems.js';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Button } from '../../../components/ui/Button.js';
import { Card, Heading } from '../../../components/ui/Screen.js';
import { TextField } from '../../../components/ui/TextField.js';
import { ConnectionQuality } from './ConnectionQuality.js';
import { useRooms, useRoomState } from '../hooks.js';
import { LobbyScreen } from './LobbyScreen.js';

function Entry(): ReactNode {
  const { create, join, leave } = useRooms();
  const code = useRef('');
  const t = useTranslate();
  return (
    <Card name="room" title={t('online.play')}>
      <Heading>{t('online.play')}</Heading>
      <Button primary data-autofocus onClick={create}>
        {t('room.create')}
      </Button>
      <div className="akp-soft akp-minor akp-tagline">{t('room.or')}</div>
      <div className="akp-row akp-join">
        <TextField
          aria-label={t('room.code')}
          placeholder={t('room.code')}
          autoCapitalize="characters"
          enterKeyHint="go"
          onInput={({ currentTarget }) => (code.current = currentTarget.value)}
          onEnter={() => join(code.current)}
        />
        <Button onClick={() => join(code.current)}>{t('room.join')}</Button>
      </div>
      <div className="akp-ranked akp-tagline">{t('room.whatIsSent')}</div>
      <div className="akp-row akp-minor">
        <Button onClick={leave}>{t('back')}</Button>
      </div>
    </Card>
  );
}

function Connecting(): ReactNode {
  const t = useTranslate();
  return (
    <Card name="room" title={t('room.connecting')}>
      <div role="status">{t('room.connecting')}</div>
      <Button onClick={useRooms().leave}>{t('cancel')}</Button>
    </Card>
  );
}

function Failure(): ReactNode {
  const { retry, open, leave } = useRooms();
  const problem = useRoomState((state) => state.problem);
  const t = useTranslate();
  if (!problem) return null;
  const canRetry = mayPass(problem);
  return (
    <Card name="room" title={t('online.play')}>
      <div className="akp-note" role="alert">
        {t(`room.problem.${problem}`)}
      </div>
      <div className="akp-row">
        {canRetry && (
          <Button primary data-autofocus onClick={retry}>
            {t('tryAgain')}
          </Button>
        )}
        <Button primary={!canRetry} data-autofocus onClick={open}>
          {t('room.otherCode')}
        </Button>
        <Button onClick={leave}>{t('back')}</Button>
      </div>
    </Card>
  );
}

/** What lies over the arena from Play online to the end of a match. */
export function RoomScreens({ children }: { children?: ReactNode }): ReactNode {
  const stage = useRoomState((state) => state.stage);
  const status = useGameStore((state) => state.status);
  if (!stage) return children;
  if (stage === 'entry') return <Entry />;
  if (stage === 'connecting') return <Connecting />;
  if (stage === 'failed') return <Failure />;
  return (
    <>
      {status === 'ready' && <LobbyScreen />}
      {status === 'playing' && <ConnectionQuality />}
    </>
  );
}
