/** All of the online code that every game has. The rest is fetched for a site that names a server. */
import type { ComponentType, ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { useEmbedState } from '../../store/hooks/context.js';
import type { Embed } from '../../store/session/embed.js';

type OnlineModule = typeof import('./parts.js');
type Parts = OnlineModule['PARTS'];

const fetched = createStore<{ module?: OnlineModule }>(() => ({}));

/** Keeps an embed connected to the server that its props name. Nothing waits for it. */
export function attachOnline(embed: Embed): Cleanup {
  let connection: { key: string; close?: Cleanup } | undefined;

  function disconnect(): void {
    const last = connection;
    connection = undefined;
    last?.close?.();
  }

  function follow(): void {
    const { server, storageKey, hide } = embed.store.getState().config;
    const key = JSON.stringify([server, storageKey, hide.includes('scores')]);
    if (key === connection?.key) return;
    disconnect();
    if (!server) return;
    const own = (connection = { key } as NonNullable<typeof connection>);
    import('./parts.js').then(
      (module) => {
        if (connection !== own) return;
        own.close = module.connect(embed);
        fetched.setState({ module });
      },
      // The next change of status tries again.
      () => connection === own && disconnect(),
    );
  }

  follow();
  return combineCleanups(
    embed.store.subscribe(
      (now, before) => (now.config !== before.config || now.status !== before.status) && follow(),
    ),
    disconnect,
  );
}

/** Undefined without a server, and until the code has come. */
export function useOnlineParts(): Parts | undefined {
  const parts = useStore(fetched, ({ module }) => module?.PARTS);
  // Its messages arrive as it connects.
  const isConnected = useEmbedState(({ config }) => config.server && config.messages['online.day']);
  return isConnected ? parts : undefined;
}

interface OnlineProps {
  part: Exclude<keyof Parts, 'Erase'>;
  /** What stands here without a server. The part may show it too. */
  children?: ReactNode;
}

export function Online({ part, children }: OnlineProps): ReactNode {
  const Part = useOnlineParts()?.[part] as ComponentType<{ children: ReactNode }> | undefined;
  return Part ? <Part>{children}</Part> : children;
}
