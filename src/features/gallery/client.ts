/** One gallery on a server, and the key that this browser keeps for it. */
import * as v from 'valibot';
import { hashOf } from '../../game/core/random.js';
import { createApi, REPLAY_TIMEOUT_MS, type Api } from '../../online/api.js';
import {
  LevelPage,
  LevelRow,
  type LevelOrder,
  type PublishRequest,
} from '../../online/galleryProtocol.js';
import { PlayerSecret } from '../../online/protocol.js';
import { newSecret } from '../../online/secret.js';
import { readDocument, writeDocument } from '../../store/storage/documents.js';

/** Format 1. It is first written when the visitor publishes or likes a level. */
const Author = v.object({ secret: PlayerSecret, name: v.string() });
type Author = v.InferOutput<typeof Author>;

export class GalleryClient {
  readonly api: Api;
  /** The site's, or the one that the visitor typed. */
  code: string | undefined;
  readonly #name: `gallery:${string}`;
  /** It lasts for the visit where nothing can be stored. */
  #unstored: Author | undefined;

  constructor(
    readonly server: string,
    private readonly gallery: string,
    private readonly prefix: string | null,
  ) {
    this.api = createApi(server);
    this.#name = `gallery:${hashOf(`${server} ${gallery}`).toString(36)}`;
  }

  get author(): Author | undefined {
    const stored = readDocument(this.prefix, this.#name, Author);
    return this.#unstored ?? (typeof stored === 'object' ? stored : undefined);
  }

  page(order: LevelOrder, cursor?: string): Promise<LevelPage> {
    return this.api.read(LevelPage, this.#path('', { order, cursor }), {
      token: this.author?.secret,
    });
  }

  level(id: string): Promise<LevelRow> {
    return this.api.read(LevelRow, this.#path(`/${id}`), { token: this.author?.secret });
  }

  publish(level: Omit<PublishRequest, 'player' | 'code'>): Promise<LevelRow> {
    const body = { ...level, player: this.#keep(level.name) };
    return this.api.read(LevelRow, this.#path(''), { body, timeoutMs: REPLAY_TIMEOUT_MS });
  }

  takeDown(id: string): Promise<void> {
    return this.api.act(this.#path(`/${id}`), { method: 'DELETE', token: this.author?.secret });
  }

  like(id: string, isLiked: boolean): Promise<void> {
    return this.api.act(this.#path(`/${id}/like`), {
      method: isLiked ? 'PUT' : 'DELETE',
      token: this.#keep(),
    });
  }

  report(id: string, note: string): Promise<void> {
    return this.api.act(this.#path(`/${id}/reports`), { body: { note } });
  }

  /** It goes with no key, and a failure costs only the count. */
  count(id: string, event: 'started' | 'cleared'): void {
    this.api.act(this.#path(`/${id}/plays`), { body: { event } }).catch(() => {});
  }

  #path(rest: string, query: Record<string, string | undefined> = {}): string {
    const given = Object.entries({ ...query, code: this.code }).filter(
      (entry): entry is [string, string] => !!entry[1],
    );
    return `galleries/${encodeURIComponent(this.gallery)}/levels${rest}?${new URLSearchParams(given)}`;
  }

  /** Returns the secret, which is stored before it is used so that no level is published with a key that is then lost. */
  #keep(name = this.author?.name ?? ''): string {
    const { prefix } = this;
    const next = { ...this.author, secret: this.author?.secret ?? newSecret(), name };
    const mayWrite = prefix !== null && readDocument(prefix, this.#name, Author) !== 'unreadable';
    this.#unstored = mayWrite && writeDocument(prefix, this.#name, next) ? undefined : next;
    return next.secret;
  }
}
