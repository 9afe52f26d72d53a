/** Keeps a player's name, rows and ban in step with the server. The outbox says when. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { Account, AccountState } from './account.js';
import { isRefusal, type Api } from '../../online/api.js';
import type { PlayerReply } from '../../online/protocol.js';

/** The server runs on another database than the one with the player's rows. */
export class OtherDatabaseError extends Error {}

const isOtherDatabase = ({ database, rows }: AccountState, reply: PlayerReply): boolean =>
  database ? database !== reply.database : !reply.known && Object.keys(rows).length > 0;

export interface PlayerStatus {
  /** Undefined until the server has been asked about a stored secret. */
  readonly isBanned?: boolean;
  /** The last try to send the name failed. */
  readonly isNameDelayed?: boolean;
}

export interface PlayerSync {
  readonly store: StoreApi<PlayerStatus>;
  /** Sends the name if the server lacks it. Rejects if it should be tried again. */
  sendName(): Promise<void>;
  /** Records how the server shows a name that was sent. */
  confirmName(sent: string, shown: string): void;
  /** Asks the server what it has. A failure changes nothing. */
  refresh(): Promise<void>;
  /** Rejects unless all of the player's rows are gone, since the secret may be erased next. */
  removeRows(): Promise<void>;
}

export function createPlayerSync(api: Api, account: Account): PlayerSync {
  const store = createStore<PlayerStatus>(() => (account.read().player ? {} : { isBanned: false }));

  function confirmName(sent: string, shown: string): void {
    // The player may have changed the name during the request.
    if (account.read().name?.text !== sent) return;
    account.setName({ text: sent, stage: sent && !shown ? 'refused' : 'sent' });
    store.setState({ isNameDelayed: false });
  }

  return {
    store,
    confirmName,
    async sendName() {
      const { player, name } = account.read();
      if (!player || name?.stage !== 'unsent') return;
      try {
        confirmName(name.text, await api.rename(player, name.text));
      } catch (error) {
        const isBanned = isRefusal(error, 'banned');
        store.setState(isBanned ? { isBanned, isNameDelayed: false } : { isNameDelayed: true });
        if (!isBanned) throw error;
      }
    },
    async refresh() {
      const { player } = account.read();
      const reply = player ? await api.player(player).catch(() => undefined) : undefined;
      const now = account.read();
      if (!reply || now.player !== player)
        return store.setState({ isBanned: store.getState().isBanned ?? false });
      store.setState({ isBanned: reply.banned });
      if (isOtherDatabase(now, reply)) return;
      if (reply.known && !now.database) account.update({ database: reply.database });
      // A ban only hides the rows.
      if (!reply.banned && !isShallowEqual(reply.bests, now.rows))
        account.update({ rows: reply.bests });
      if (!now.name && reply.name) account.setName({ text: reply.name, stage: 'sent' });
    },
    async removeRows() {
      const { player } = account.read();
      if (!player) return;
      const reply = await api.player(player);
      const isElsewhere = isOtherDatabase(account.read(), reply);
      // Done first, so that a removal can be retried if its response is lost.
      if (!isElsewhere && reply.known) account.update({ database: reply.database });
      await api.removePlayer(player);
      if (isElsewhere) throw new OtherDatabaseError();
      account.update({ rows: {}, database: undefined });
    },
  };
}
