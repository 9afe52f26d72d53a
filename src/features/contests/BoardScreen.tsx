/** The title screen of a game that has a `board`. */
import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { MissedFeatures } from '../../components/ui/LoadFailure.js';
import { Card, Heading } from '../../components/ui/Screen.js';
import { SheetButtons } from '../../components/ui/SheetButtons.js';
import { Slot } from '../../components/ui/Slot.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { withMessages } from '../../components/ui/withMessages.js';
import type { BoardRulesReply } from '../../online/contestProtocol.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Dates, RulesLine } from './About.js';
import { ALL_CONTEST_MESSAGES } from './allMessages.js';
import { attemptsOf } from './attempts.js';
import { blockerOf } from './client.js';
import { Consent } from './Consent.js';
import { useBoardState, useClient } from './hooks.js';
import { DeliveryNews, PlayButton, Standing } from './slots.js';

function Waiting(): ReactNode {
  const [client, { problem }] = [useClient(), useBoardState()];
  const t = useTranslate();
  return (
    <Card name={problem ? 'failure' : 'opening'} title={t(problem ?? 'online.loading')}>
      <div className="akp-note" role="status">
        {t(problem ?? 'online.loading')}
      </div>
      {problem && (
        <Button primary data-autofocus onClick={client.refresh}>
          {t('tryAgain')}
        </Button>
      )}
    </Card>
  );
}

function ContestTitle({ rules, title }: { rules: BoardRulesReply; title: string }): ReactNode {
  const { game, openSheet } = useGameShell();
  const { practise } = attemptsOf(useClient());
  const isBlocked = !!blockerOf(rules);
  const t = useTranslate();
  const { WayBack } = game.view.components;
  return (
    <Card name="title" title={title} focusKey={String(isBlocked)}>
      <Slot name="title">
        <Heading>{title}</Heading>
      </Slot>
      <div className="akp-contest-facts">
        <RulesLine />
        <Dates />
      </div>
      <Standing />
      <div className="akp-row">
        <PlayButton label="contest.play" />
        <Button primary={isBlocked} data-autofocus={isBlocked || undefined} onClick={practise}>
          {t('contest.practise')}
        </Button>
      </div>
      <DeliveryNews />
      <MissedFeatures />
      <SheetButtons>{WayBack && <WayBack />}</SheetButtons>
      {useIsShown('about') && (
        <Button className="akp-link" onClick={() => openSheet('about')}>
          {t('privacyAndTerms')}
        </Button>
      )}
    </Card>
  );
}

function Screen({ children }: { children?: ReactNode }): ReactNode {
  const { rules, isAsking } = useBoardState();
  const isAtTitle = useGameStore(
    ({ phase, loading, takeover }) => phase === 'idle' && !loading && !takeover,
  );
  if (!isAtTitle) return children;
  if (!rules) return <Waiting />;
  if (!rules.contest) return children;
  return isAsking ? <Consent /> : <ContestTitle rules={rules} title={rules.contest.title} />;
}

/** Adding the messages changes the config, which also retries a connection that failed to load. */
export const BoardScreen = withMessages(ALL_CONTEST_MESSAGES, Screen);
