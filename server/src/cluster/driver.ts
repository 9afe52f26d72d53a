import { LocalDriver, type IRoomCache } from '@colyseus/core';
import type { Cluster } from './cluster.js';

/** Colyseus' list of this process's rooms. For a code that is not in it, the room's own process is asked. */
export class ClusterDriver extends LocalDriver {
  constructor(private readonly cluster: Cluster) {
    super();
  }

  override async findOne(conditions: Partial<IRoomCache>): Promise<IRoomCache> {
    const { roomId } = conditions;
    if (!roomId || this.has(roomId)) return super.findOne(conditions);
    // Every Colyseus room answers on this topic, with any property of its own.
    return (await this.cluster.ask(`$${roomId}`, '_listing')) as IRoomCache;
  }
}
