import type { ReactNode } from 'react';
import { useSessionState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Picture } from '../../render/Picture.js';
import { useSession } from '../../root/useSession.js';
import { Section } from '../../ui/fields.js';
import { useControlsText } from '../useControlsText.js';
import { useMoreControls } from './useMoreControls.js';

export function Help(): ReactNode {
  const { game, store, frames } = useSession();
  const { id, view, text } = game;
  const legend = Object.entries(view.legend).filter(
    ([name]) => view.isInLegend?.(name, frames.getState().state, store.getState()) ?? true,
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
