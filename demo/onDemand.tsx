/** Components that are fetched when they are first shown. */
import { lazy, type ComponentType, type ReactNode } from 'react';
import { useLanguage } from './language.js';

export type AnyComponent = ComponentType<Record<string, unknown>>;

export const LOADING = <div className="loading" />;

function LoadFailure(): ReactNode {
  const { t } = useLanguage();
  return (
    <div className="loading choices" role="alert">
      {t('loadFailed')}
      <button onClick={() => location.reload()}>{t('tryAgain')}</button>
    </div>
  );
}

export const onDemand = (load: () => Promise<AnyComponent | undefined>): AnyComponent =>
  lazy(async () => ({ default: (await load().catch(() => undefined)) ?? LoadFailure }));

const ENTRIES = import.meta.glob<Record<string, AnyComponent>>([
  '../src/*.ts',
  '!**/{index,engine,replay,games,gameTypes,catalog,levels,core,features}.ts',
]);

/** A component of one of the package's entries. */
export const fromEntry = (entry: string, component: string): AnyComponent =>
  onDemand(async () => (await ENTRIES[`../src/${entry}.ts`]?.())?.[component]);
