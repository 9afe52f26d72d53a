/**
 * A ticket is a signed record of a board, a seed and the time of issue. Nothing is stored until it
 * is used, so prefetched tickets cost nothing and any process can read another's.
 */
import { createHmac, randomBytes } from 'node:crypto';
import { ticketExpiry, type TicketReply } from '../../../src/online/protocol.js';
import { dayOf } from '../../../src/store/days.js';
import { isSameSecret } from '../hash.js';
import { Refusal } from '../refusal.js';
import { findBoard, type BoardRules } from './catalog.js';

const VERSION = 't1';

export interface Ticket {
  readonly id: string;
  readonly board: BoardRules;
  readonly setup: TicketReply['setup'];
  readonly issuedAt: number;
  readonly expiresAt: number;
}

export interface Tickets {
  issue(board: BoardRules): TicketReply;
  /** Throws on a bad signature. The caller must check the expiry. */
  read(text: string): Ticket;
}

export function createTickets(secret: string, boards: readonly BoardRules[]): Tickets {
  const sign = (text: string): Buffer => createHmac('sha256', secret).update(text).digest();
  const signatureOf = (body: string): string => sign(body).toString('hex', 0, 16);

  function ticketOf(id: string, board: BoardRules, issuedAt: number): Ticket {
    const day = dayOf(issuedAt);
    const seed = sign(`seed ${board.id} ${board.isDaily ? day : id}`).readUInt32BE();
    const expiresAt = ticketExpiry(issuedAt, board.isDaily);
    return { id, board, issuedAt, expiresAt, setup: { ...board.setupOn(day), seed } };
  }

  return {
    issue(board) {
      const { id, issuedAt, setup } = ticketOf(randomBytes(12).toString('hex'), board, Date.now());
      const body = [VERSION, board.id, issuedAt, id].join('_');
      return { ticket: `${body}_${signatureOf(body)}`, game: board.game, setup };
    },
    read(text) {
      const parts = text.trim().split('_');
      const signature = parts.pop() ?? '';
      const [version, board = '', issuedAt, id = ''] = parts;
      if (version === VERSION && isSameSecret(signature, signatureOf(parts.join('_'))))
        return ticketOf(id, findBoard(board, boards), Number(issuedAt));
      // Browsers retry after `bad-ticket`, in case the issuing database is restored. Expiry ends those retries.
      if (Date.now() >= ticketExpiry(Number(issuedAt || NaN), false))
        throw new Refusal('ticket-expired', 'That ticket has expired.');
      throw new Refusal('bad-ticket', 'This server’s database did not issue that ticket.');
    },
  };
}
