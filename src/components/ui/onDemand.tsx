import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useShell } from '../../store/hooks/context.js';
import { LoadFailure } from './LoadFailure.js';

/** A component that is fetched when first shown. Unlike React's `lazy`, it can try again. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;

  return function OnDemand(props): ReactNode {
    const { warn, store } = useShell();
    const [stage, setStage] = useState<'loading' | 'failed' | 'loaded'>('loading');

    useEffect(() => {
      if (stage !== 'loading') return;
      load().then(
        (component) => {
          Loaded = component;
          setStage('loaded');
        },
        (cause) => {
          warn(cause, store.getState().config.messages.loadFailed);
          setStage('failed');
        },
      );
    }, [stage, warn, store]);

    if (Loaded) return <Loaded {...props} />;
    if (stage !== 'failed') return <div aria-busy />;
    return <LoadFailure onRetry={() => setStage('loading')} />;
  };
}
