import { LocalPresence } from '@colyseus/core';
import type { Redis } from 'ioredis';

type Listener = (data: unknown) => void;

const ignore = (): void => {};

/**
 * Carries Colyseus' messages between processes, and keeps its keys in memory. No method fails or
 * waits long, since Colyseus leaves many of their promises unhandled. A message that cannot be sent
 * is dropped, and its sender times out.
 */
export class RedisPresence extends LocalPresence {
  constructor(
    private readonly publisher: Redis,
    private readonly subscriber: Redis,
    private readonly prefix: string,
  ) {
    super();
    subscriber.on('message', (channel: string, text: string) => this.#receive(channel, text));
    subscriber.on('ready', () => {
      for (const topic of this.subscriptions.eventNames()) void this.#listen(topic as string);
    });
  }

  #listen(topic: string): Promise<unknown> {
    return this.subscriber.subscribe(this.prefix + topic).catch(ignore);
  }

  #receive(channel: string, text: string): void {
    try {
      this.subscriptions.emit(channel.slice(this.prefix.length), JSON.parse(text));
    } catch {
      // Another client of this Redis has published junk.
    }
  }

  override async subscribe(topic: string, listener: Listener): Promise<Awaited<this>> {
    this.subscriptions.on(topic, listener);
    await this.#listen(topic);
    return this as Awaited<this>;
  }

  override unsubscribe(topic: string, listener?: Listener): this {
    super.unsubscribe(topic, listener);
    if (this.subscriptions.listenerCount(topic) === 0)
      this.subscriber.unsubscribe(this.prefix + topic).catch(ignore);
    return this;
  }

  override publish(topic: string, data: unknown): this {
    this.publisher.publish(this.prefix + topic, JSON.stringify(data ?? null)).catch(ignore);
    return this;
  }
}
