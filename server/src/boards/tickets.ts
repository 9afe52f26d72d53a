/**
 * A ticket is a signed record of a board, a seed and the time of issue. Outside a contest nothing is stored until it
 * is used, so prefetched tickets cost nothing and any process can read another's.
 */
import { createHmac, randomBytes } from 'node:crypto';
import type { GameSetup } from '../../../src/game/core/rules.js';
import { ticketExpiry } from '../../../src/online/protocol.js';
import { isSameSecret } from '../hash.js';
import { Refusal } from '../refusal.js';
import { dayOn, sharedSeedOf, type BoardRules } from './catalog.js';
import type { Boards } from './registry.js';

const VERSION = 't1';

export interface Ticket {
  readonly id: string;
  readonly board: BoardRules;
  readonly setup: GameSetup;
  readonly issuedAt: number;
  readonly expiresAt: number;
}

export interface Tickets {
  issue(
    board: BoardRules,
    id: string,
    issuedAt: number,
  ): { ticket: string; game: string; setup: GameSetup };
  /** Throws on a bad signature. The caller must check the expiry. */
  read(text: string): Promise<Ticket>;
}

export const newTicketId = (): string => randomBytes(12).toString('hex');

export function createTickets(secret: string, boards: Boards): Tickets {
  const sign = (text: string): Buffer => createHmac('sha256', secret).update(text).digest();
  const signatureOf = (body: string): string => sign(body).toString('hex', 0, 16);

  function ticketOf(id: string, board: BoardRules, issuedAt: number): Ticket {
    const day = dayOn(board, issuedAt);
    const seed = sign(`seed ${sharedSeedOf(board, day) ?? `${board.id} ${id}`}`).readUInt32BE();
    const expiresAt = ticketExpiry(issuedAt, board.isDaily);
    return { id, board, issuedAt, expiresAt, setup: { ...board.setupOn(day), seed } };
  }

  return {
    issue(board, id, issuedAt) {
      const { setup } = ticketOf(id, board, issuedAt);
      const body = [VERSION, board.id, issuedAt, id].join('_');
      return { ticket: `${body}_${signatureOf(body)}`, game: board.game, setup };
    },
    async read(text) {
      const parts = text.trim().split('_');
      const signature = parts.pop() ?? '';
      const [version, board = '', issuedAt, id = ''] = parts;
      if (version === VERSION && isSameSecret(signature, signatureOf(parts.join('_'))))
        return ticketOf(id, await boards.get(board), Number(issuedAt));
      // Browsers retry after `bad-ticket`, in case the issuing database is restored. Expiry ends those retries.
      if (Date.now() >= ticketExpiry(Number(issuedAt || NaN), false))
        throw new Refusal('ticket-expired', 'That ticket has expired.');
      throw new Refusal('bad-ticket', 'This server’s database did not issue that ticket.');
    },
  };
}
