import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useSessionState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { GameHelp } from '../../games/definition.js';
import { Picture } from '../../render/Picture.js';
import { useSession } from '../../root/useSession.js';
import { Section } from '../../ui/fields.js';
import { onDemand } from '../../ui/onDemand.js';
import { useControlsText } from '../useControlsText.js';
import { useMoreControls } from './useMoreControls.js';

function HelpText({ help }: { help: GameHelp }): ReactNode {
  const { game, store, frames, addMessages } = useSession();
  useLayoutEffect(() => addMessages(help.messages ?? {}), [addMessages, help]);
  const { id, text } = game;
  const legend = Object.entries(help.legend).filter(
    ([name]) => help.isInLegend?.(name, frames.getState().state, store.getState()) ?? true,
  );
  const t = useTranslate();
  const goal = useSessionState(({ summary }) => text.goal?.(summary, t)) ?? t(`${id}.goal`);
  const controls = [useControlsText(), ...useMoreControls()];
  return (
    <>
      <Section name="goal">{goal}</Section>
      <Section name="controls">
        {controls.map((line, index) => (
          <div key={index}>{line}</div>
        ))}
      </Section>
      <Section name="onTheField">
        <ul className="akp-legend">
          {legend.map(([name, illustration]) => (
            <li key={name}>
              <Picture illustration={illustration} />
              <div>
                <div className="akp-strong">{t(`${id}.${name}`)}</div>
                <div className="akp-soft">{t(`${id}.${name}.help`)}</div>
              </div>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

export function Help(): ReactNode {
  const { view } = useSession().game;
  const Loaded = useMemo(
    () =>
      onDemand(async () => {
        const help = await view.loadHelp();
        return () => <HelpText help={help} />;
      }),
    [view],
  );
  return <Loaded />;
}
