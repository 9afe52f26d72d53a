import { useMemo, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { windowOf } from '../../../devices/page.js';
import { copyText } from '../../../devices/sharing.js';
import { linkToRoom, spokenCode } from '../../../online/roomCode.js';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { useGameShell } from '../../../components/ui/useGameShell.js';
import { Button } from '../../../components/ui/Button.js';

/** A longer link would make modules too small to scan. */
const MAX_QR_LENGTH = 300;

function QrCode({ text }: { text: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const modules = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: modules.join('') };
  }, [text]);
  return (
    <svg
      className="akp-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={useTranslate()('room.qr')}
    >
      <path d={path} />
    </svg>
  );
}

/** The room's code and, for a site that has a page to open it, its link and QR code. */
export function Invitation({ code }: { code: string }): ReactNode {
  const { root, id } = useGameShell();
  const shareUrl = useGameStore((state) => state.config.shareUrl);
  const isTouch = useGameStore((state) => state.device === 'touch');
  const [isCopied, setCopied] = useState<boolean>();
  const t = useTranslate();
  const view = windowOf(root.current as Element);
  const link = shareUrl && linkToRoom(new URL(shareUrl, view.document.baseURI).href, code);
  const hasShareSheet = !!link && isTouch && 'share' in view.navigator;

  async function invite(): Promise<void> {
    try {
      const text = t('room.invitation', { game: t(`${id}.title`) });
      if (hasShareSheet) return await view.navigator.share({ text, url: link });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
    setCopied(await copyText(view, link || code));
  }

  const label = hasShareSheet ? 'shareLink' : link ? 'copyLink' : 'room.copyCode';
  return (
    <div className="akp-invitation">
      {link && link.length <= MAX_QR_LENGTH && <QrCode text={link} />}
      <div className="akp-column akp-minor">
        <div className="akp-label">{t('room.code')}</div>
        <div className="akp-room-code" translate="no">
          {spokenCode(code)}
        </div>
        <Button aria-live="polite" onClick={invite} onBlur={() => isCopied && setCopied(undefined)}>
          {t(isCopied ? 'copied' : label)}
        </Button>
        {isCopied === false && <div className="akp-room-link">{link || code}</div>}
      </div>
    </div>
  );
}
