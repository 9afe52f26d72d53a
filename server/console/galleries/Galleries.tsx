import { useState, type ReactNode } from 'react';
import type { GalleryReply } from '../../src/galleries/definition.js';
import { SERVER } from '../api.js';
import { countText } from '../format.js';
import { Badge, Card, Empty, Loaded, Page } from '../parts/Page.js';
import { Snippet, tagOf } from '../parts/Snippet.js';
import { Tile } from '../parts/Tile.js';
import { useData } from '../useData.js';
import { GalleryForm } from './GalleryForm.js';
import { Levels } from './Levels.js';

const factsOf = ({ shown, review, code }: GalleryReply): string =>
  [
    countText(shown, 'level'),
    review ? 'reviewed by staff' : 'not reviewed',
    code ? 'with a code' : 'open to anyone',
  ].join(', ');

export function GalleryList(): ReactNode {
  const data = useData<{ galleries: GalleryReply[] }>('admin/galleries');
  return (
    <Page
      title="Galleries"
      actions={
        <a className="button" data-primary href="#/galleries/_new">
          New gallery
        </a>
      }
    >
      <Loaded data={data}>
        {({ galleries }) =>
          galleries.length === 0 ? (
            <Empty>No gallery yet. In one, people draw levels and play each other’s.</Empty>
          ) : (
            <ul className="tiles">
              {galleries.map((gallery) => (
                <Tile
                  key={gallery.id}
                  title={gallery.title}
                  href={`#/galleries/${gallery.id}`}
                  badge={
                    gallery.waiting > 0 && <Badge tone="warn">{gallery.waiting} waiting</Badge>
                  }
                >
                  <p className="soft">{factsOf(gallery)}</p>
                </Tile>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

function GalleryPage({ gallery }: { gallery: GalleryReply }): ReactNode {
  const { id, title } = gallery;
  const code = gallery.code ?? undefined;
  const [isTrying, setTrying] = useState(false);
  return (
    <Page
      title={title}
      lead={factsOf(gallery)}
      actions={
        <>
          <button aria-expanded={isTrying} onClick={() => setTrying(!isTrying)}>
            Try it
          </button>
          <a className="button" href={`#/galleries/${id}/edit`}>
            Edit
          </a>
        </>
      }
    >
      {isTrying && (
        <Card title="As a visitor sees it">
          <arkapong-gallery server={SERVER} gallery={id} code={code} theme="auto" />
        </Card>
      )}
      {gallery.waiting > 0 && (
        <Card title="Waiting for you">
          <Levels query={`gallery=${id}&state=waiting`} empty="None." />
        </Card>
      )}
      <Snippet
        tags={[
          tagOf('arkapong-gallery', {
            gallery: id,
            code,
            style: 'display: block; height: min(720px, 90svh)',
          }),
        ]}
      >
        {code &&
          'Whoever can see that page can read the code. To have visitors type it, leave it out of the snippet.'}
      </Snippet>
      <Card title="On show">
        <Levels query={`gallery=${id}&state=shown&limit=10`} empty="No level yet." />
      </Card>
    </Page>
  );
}

export function Gallery({ id, isEditing }: { id: string; isEditing: boolean }): ReactNode {
  return (
    <Loaded data={useData<GalleryReply>(`admin/galleries/${id}`)}>
      {(gallery) =>
        isEditing ? <GalleryForm gallery={gallery} /> : <GalleryPage gallery={gallery} />
      }
    </Loaded>
  );
}
