import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Notices } from '../../components/parts/Notices.js';
import { createShellFor } from '../../components/root/createShellFor.js';
import { DocumentRoot } from '../../components/root/DocumentRoot.js';
import { useConfig } from '../../components/root/useConfig.js';
import { partAttributes, type PartProps } from '../../components/ui/partAttributes.js';
import { listen } from '../../devices/listen.js';
import { checkText, refuse } from '../../game/core/check.js';
import { CLASSIC } from '../../game/core/rules.js';
import { checkConfig, type Config, type ConfigProps } from '../../store/config/config.js';
import { SHARING_MESSAGES } from '../../store/config/sharingMessages.js';
import { SHEET_MESSAGES } from '../../store/config/sheetMessages.js';
import { createTranslator } from '../../store/config/translate.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import { createEditorMemory, EDITOR_MESSAGES, ScrollIntoView } from '../editor/index.js';
import { ONLINE_MESSAGES } from '../leaderboards/index.js';
import { SCORE_MESSAGES, SCORE_REST_MESSAGES } from '../scores/index.js';
import { GalleryClient } from './client.js';
import { LevelDetails } from './LevelDetails.js';
import { LevelList } from './LevelList.js';
import { levelInLink } from './link.js';
import { GALLERY_MESSAGES } from './messages.js';
import { Prove, Publish } from './Publish.js';
import { Making, Playing, Proving } from './takeovers.js';
import { FRONT, type View } from './views.js';

export interface LevelGalleryProps
  extends
    Pick<ConfigProps<string>, 'theme' | 'muted' | 'storageKey' | 'messages'>,
    Pick<GameCallbacks, 'onError'>,
    PartProps {
  /** The address of an `arkapong-server`. */
  server: string;
  /** The id that staff gave it. */
  gallery: string;
  /** Its code, if it has one. If left out, the visitor is asked for it. */
  code?: string;
  /** The page that a level's link leads to. This one if left out. */
  shareUrl?: string;
}

const DEFAULTS = {
  keys: {},
  modes: [CLASSIC],
  messages: {
    ...SHEET_MESSAGES,
    ...SHARING_MESSAGES,
    ...SCORE_MESSAGES,
    ...SCORE_REST_MESSAGES,
    ...ONLINE_MESSAGES,
    ...EDITOR_MESSAGES,
    ...GALLERY_MESSAGES,
  },
};

function checkProps({
  server,
  gallery,
  code,
  shareUrl,
  theme,
  muted,
  storageKey,
  messages,
}: LevelGalleryProps): Config {
  const config = checkConfig(DEFAULTS, { server, shareUrl, theme, muted, storageKey, messages });
  if (!config.server) refuse('server', server, 'the address of an arkapong-server');
  if (!checkText('gallery', gallery).trim()) refuse('gallery', gallery, 'the id of a gallery');
  checkText('code', code ?? '');
  return config;
}

function Gallery({
  props,
  config,
}: {
  props: LevelGalleryProps;
  config: Config | Error;
}): ReactNode {
  const { gallery, code, theme, muted, storageKey, messages, className, style, onError } = props;
  const [shell] = useState(() => createShellFor('gallery', DEFAULTS, config));
  const [memory] = useState(createEditorMemory);
  const [{ view, hasMoved }, setPlace] = useState({ view: FRONT, hasMoved: false });
  const good = config instanceof Error ? undefined : config;
  const [client] = useState(
    () =>
      good &&
      Object.assign(new GalleryClient(good.server, gallery.trim().toLowerCase(), good.storageKey), {
        code,
      }),
  );
  const t = useMemo(
    () => createTranslator((good ?? shell.store.getState().config).messages),
    [good, shell],
  );

  useEffect(() => {
    function hashchange(): void {
      const id = levelInLink(location.hash);
      if (id) setPlace({ view: { name: 'level', id }, hasMoved: false });
    }
    hashchange();
    return listen(window, { hashchange });
  }, []);

  const go = (next: View): void => setPlace({ view: next, hasMoved: true });
  const page = client && good && { client, go };
  const own = page && {
    ...page,
    t,
    shared: { theme, muted, storageKey, messages, className, style, onError },
  };
  if (own && view.name === 'playing') return <Playing {...own} view={view} />;
  if (own && view.name === 'proving') return <Proving {...own} view={view} />;
  if (own && view.name === 'editor') return <Making {...own} view={view} memory={memory} />;

  return (
    // A new root for each page, so that it takes the focus from the button that led there.
    <DocumentRoot
      key={view.name}
      shell={shell}
      props={{ className, style, onError, autoFocus: hasMoved }}
      config={config}
    >
      <div {...partAttributes('gallery akp-scroller')}>
        {page && view.name === 'list' && <LevelList {...page} order={view.order} />}
        {page && view.name === 'level' && <LevelDetails key={view.id} {...page} id={view.id} />}
        {page && view.name === 'prove' && <Prove {...page} level={view.level} />}
        {page && view.name === 'publish' && (
          <Publish {...page} level={view.level} replay={view.replay} />
        )}
        {hasMoved && <ScrollIntoView />}
        <Notices />
      </div>
    </DocumentRoot>
  );
}

/**
 * The levels that people have published on a server, with an editor to make more.
 *
 * @example
 * <LevelGallery server="/scores" gallery="7b" />
 */
export function LevelGallery(props: LevelGalleryProps): ReactNode {
  const config = useConfig(() => checkProps(props));
  const key =
    config instanceof Error
      ? ''
      : JSON.stringify([config.server, config.storageKey, props.gallery, props.code]);
  return <Gallery key={key} props={props} config={config} />;
}
