/** Says who the player is: by the site's token, or else by a secret of this device's. */
import { checkText } from '../../game/core/check.js';
import { isRefusal } from '../../online/api.js';
import type { Host } from '../../store/shell/host.js';
import type { Token } from '../../store/types.js';

export class Credentials {
  /** The site's, as of the last `renew`. It is kept in memory only. */
  #token: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly secret: () => string | undefined,
  ) {}

  get bearer(): string | undefined {
    return this.#token ?? this.secret();
  }

  /** Reads the `token` prop again. Rejects if the site's function does. */
  async renew(): Promise<string | undefined> {
    const given = this.host.functionOf('token') as Token | undefined;
    const token = typeof given === 'function' ? await given() : given;
    this.#token = checkText('token', token ?? '').trim() || undefined;
    return this.bearer;
  }

  /** Makes a request, and once more if the token has expired and the site has another. */
  async use<T>(request: (bearer: string | undefined) => Promise<T>): Promise<T> {
    const { bearer } = this;
    try {
      return await request(bearer);
    } catch (error) {
      if (!isRefusal(error, 'token-expired') || (await this.renew()) === bearer) throw error;
      return request(this.bearer);
    }
  }
}
