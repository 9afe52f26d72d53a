import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { GameHelp } from '../../definition.js';
import { Picture } from '../../render/Picture.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { FeatureSlot } from '../../ui/FeatureSlot.js';
import { Section } from '../../ui/fields.js';
import { onDemand } from '../../ui/onDemand.js';
import { useControlsText } from '../../parts/useControlsText.js';
import { useMoreControls } from './useMoreControls.js';

function HelpText({ help }: { help: GameHelp }): ReactNode {
  const { game, store, frames, addMessages } = useGameShell();
  useLayoutEffect(() => addMessages(help.messages ?? {}), [addMessages, help]);
  const { id, text } = game;
  const legend = Object.entries(help.legend).filter(
    ([name]) => help.isInLegend?.(name, frames.getState().state, store.getState()) ?? true,
  );
  const t = useTranslate();
  const goal = useGameStore(({ summary }) => text.goal?.(summary, t)) ?? t(`${id}.goal`);
  const controls = [useControlsText(), ...useMoreControls()];
  return (
    <>
      <FeatureSlot name="help" />
      <Section name="goal">{goal}</Section>
      <Section name="controls">
        {controls.map((line, index) => (
          <div key={index} className="akp-control-line">
            {line}
          </div>
        ))}
      </Section>
      {legend.length > 0 && (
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
      )}
    </>
  );
}

export function Help(): ReactNode {
  const { view } = useGameShell().game;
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
