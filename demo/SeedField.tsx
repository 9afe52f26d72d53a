import { useState, type ReactNode } from 'react';
import { useLanguage } from './language.js';
import { choose } from './visit.js';

/** A new seed begins a new game, so it counts on Enter or on leaving the field. */
export function SeedField({ seed }: { seed: number | null }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const { t } = useLanguage();
  // Full-width digits are what a Japanese or Chinese keyboard types.
  const text = typed?.normalize('NFKC').trim();
  const isBad = !Number.isFinite(Number(text ?? 0));

  function commit(): void {
    if (text === undefined || isBad) return;
    choose({ seed: text ? Number(text) : null });
    setTyped(undefined);
  }

  return (
    <label className="choices">
      <span>{t('demo.seed')}</span>
      <input
        inputMode="numeric"
        maxLength={20}
        placeholder={t('demo.randomSeed')}
        value={typed ?? seed ?? ''}
        aria-invalid={isBad}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
      <small role="status">{isBad && t('demo.badSeed')}</small>
    </label>
  );
}
