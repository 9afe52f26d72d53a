import { Protocol, Room, type Client } from '@colyseus/core';
import { WebSocket } from 'ws';
import { CLOSE_CODES, MESSAGES } from '../../../src/online/roomProtocol.js';

// Colyseus reads `WebSocket.OPEN` as a player reconnects, and Node 20 has no such global.
globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;

/** A player sends about fifteen. After a stall, several seconds' worth come at once. */
const MAX_MESSAGES_PER_SECOND = 150;

const BARE_FRAMES: number[] = [Protocol.JOIN_ROOM, Protocol.PING, Protocol.LEAVE_ROOM];
const BYTE_MESSAGES: number[] = [MESSAGES.request, MESSAGES.inputs];

const isExpected = ([code = 0, type = 0]: Buffer): boolean =>
  BARE_FRAMES.includes(code) || (code === Protocol.ROOM_DATA_BYTES && BYTE_MESSAGES.includes(type));

/**
 * A room that disconnects a client who sends junk. Colyseus has no hook for a raw frame, and lets what
 * its decoding throws end the process, so this wraps the private method that takes them.
 */
export class GuardedRoom extends Room {
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;

  constructor() {
    super();
    const handle = this['_onMessage'].bind(this);
    this['_onMessage'] = (client: Client, frame: Buffer): void => {
      try {
        if (isExpected(frame)) return handle(client, frame);
      } catch {
        // A handler throws on a message that does not parse.
      }
      this.kickClient(client.sessionId, CLOSE_CODES.removed);
    };
  }
}
