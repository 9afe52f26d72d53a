import type { ReactNode } from 'react';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Icon } from '../../../components/ui/Icon.js';
import { useRoomState } from '../hooks.js';

/** The longest round trip of each grade, in milliseconds. Bars show the grade as well as colour. */
const QUALITIES = [
  { name: 'good', limit: 100, color: 'green', icon: 'M5 20v-4M12 20V10M19 20V4' },
  { name: 'fair', limit: 220, color: 'yellow', icon: 'M5 20v-4M12 20V10M19 20v0' },
  { name: 'poor', limit: Infinity, color: 'red', icon: 'M5 20v-4M12 20v0M19 20v0' },
] as const;

export function ConnectionQuality(): ReactNode {
  const ms = useRoomState((state) => state.ping);
  const isReconnecting = useRoomState((state) => state.isReconnecting);
  const t = useTranslate();
  const quality = ms === undefined ? undefined : QUALITIES.find(({ limit }) => ms <= limit);
  return (
    <div className="akp-connection">
      <span role="status" data-akp-color="orange">
        {isReconnecting && t('room.reconnecting')}
      </span>
      {quality && !isReconnecting && (
        <>
          <span
            role="img"
            aria-label={t(`room.quality.${quality.name}`)}
            data-akp-color={quality.color}
          >
            <Icon path={quality.icon} />
          </span>
          {t('room.ping', { ms: ms ?? 0 })}
        </>
      )}
    </div>
  );
}
