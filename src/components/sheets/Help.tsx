import type { ReactNode } from 'react';
import { useText } from '../../store/useText.js';
import { Picture } from '../arena/Picture.js';
import { useGameSession } from '../definition.js';
import { useControlsText } from '../useControlsText.js';
import { Section } from './fields.js';

export function Help(): ReactNode {
  const { id, legend } = useGameSession().game;
  const text = useText();
  const controls = useControlsText();
  return (
    <>
      <Section name="goal">{text(`${id}.goal`)}</Section>
      <Section name="controls">
        <div>{controls.game}</div>
        <div>{controls.shared}</div>
      </Section>
      <Section name="onTheField">
        <ul className="akp-legend">
          {Object.entries(legend).map(([name, drawing]) => (
            <li key={name}>
              <Picture drawing={drawing} />
              <div>
                <div className="akp-strong">{text(`${id}.${name}`)}</div>
                <div className="akp-soft">{text(`${id}.${name}.help`)}</div>
              </div>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
