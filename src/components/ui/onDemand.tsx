import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useEmbed } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from './Button.js';
import { ReloadButton } from './ReloadButton.js';

/** A component that is fetched when first shown. Unlike React's `lazy`, it can try again. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  let Loaded: ComponentType | undefined;

  return function OnDemand(): ReactNode {
    const { warn, store } = useEmbed();
    const [stage, setStage] = useState<'loading' | 'failed' | 'loaded'>('loading');
    const t = useTranslate();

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

    if (Loaded) return <Loaded />;
    if (stage !== 'failed') return <div aria-busy />;
    return (
      <div className="akp-column" role="alert">
        {t('loadAdvice')}
        <div className="akp-row">
          <Button onClick={() => setStage('loading')}>{t('tryAgain')}</Button>
          <ReloadButton />
        </div>
      </div>
    );
  };
}
