import type { Args, Decorator } from '@storybook/react-vite';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';

const SHOWN_CALLS = 4;
const LONGEST_LINE = 260;

const STYLE: CSSProperties = {
  margin: '12px 0 0',
  padding: 12,
  minHeight: `${SHOWN_CALLS}lh`,
  borderRadius: 8,
  background: '#f1f3f7',
  color: '#1d2433',
  font: '12px/1.5 ui-monospace, monospace',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

function lineOf(name: string, detail: object): string {
  const json = JSON.stringify(detail, (_, value) => (value instanceof Error ? `${value}` : value));
  return `${name} ${json.length > LONGEST_LINE ? `${json.slice(0, LONGEST_LINE)}…` : json}`;
}

function CallLog({ lines }: { lines: StoreApi<string[]> }): ReactNode {
  return <div style={STYLE}>{useStore(lines).join('\n') || 'No calls yet.'}</div>;
}

const callbacksIn = (args: Args): string[] =>
  Object.keys(args).filter((name) => /^on[A-Z]/.test(name) && args[name]);

function Logged({ args, render }: { args: Args; render(args: Args): ReactNode }): ReactNode {
  // A store, so that a call renders the log again but not the story.
  const [lines] = useState(() => createStore<string[]>(() => []));
  const logged = (name: string) => (detail: object) => {
    lines.setState((old) => [...old, lineOf(name, detail)].slice(-SHOWN_CALLS), true);
    (args[name] as (detail: object) => void)(detail);
  };
  const loggers = Object.fromEntries(callbacksIn(args).map((name) => [name, logged(name)]));
  return (
    <>
      {render({ ...args, ...loggers })}
      <CallLog lines={lines} />
    </>
  );
}

/** Lists the latest calls of a story's callbacks under it, since a docs page has no Actions panel. */
export const withCallLog: Decorator = (Story, { args }) =>
  callbacksIn(args).length > 0 ? (
    <Logged args={args} render={(logging) => <Story args={logging} />} />
  ) : (
    <Story />
  );
