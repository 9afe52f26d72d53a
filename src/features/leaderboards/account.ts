/** A player's account on one server: their consent, the secret made when they consent, and their name. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { newSecret } from '../../online/secret.js';
import { readDocument, removeDocument, writeDocument } from '../../store/storage/documents.js';
import { AccountDocument, accountName, type PublicName, type StoredAccount } from './storage.js';

export interface AccountState {
  /** Undefined until the player is asked. A no to the first question lasts for the visit. */
  readonly isSending: boolean | undefined;
  readonly player: string | undefined;
  readonly rows: StoredAccount['rows'];
  readonly database: string | undefined;
  /** In memory only, until there is a secret. */
  readonly name: PublicName | undefined;
  /** The secret is in memory only, and is lost with the page. */
  readonly isForVisit: boolean;
}

export interface Account {
  readonly store: StoreApi<AccountState>;
  /** Reads afresh, since another tab may have changed it. */
  read(): AccountState;
  answer(isSending: boolean): void;
  update(changes: Partial<Pick<StoredAccount, 'rows' | 'database'>>): void;
  setName(name: PublicName): void;
  erase(): void;
}

export function createAccount(prefix: string | null, server: string): Account {
  const [name, schema] = [accountName(server), AccountDocument(server)];
  /** Holds the account in memory while storage fails. */
  let unstored: StoredAccount | undefined;
  let hasDeclined = false;
  let nameBeforeYes: PublicName | undefined;

  function current(): StoredAccount | undefined {
    const stored = readDocument(prefix, name, schema);
    return unstored ?? (typeof stored === 'object' ? stored : undefined);
  }

  function stateNow(): AccountState {
    const known = current();
    const { isSending = hasDeclined ? false : undefined, player, rows = {} } = known ?? {};
    const name = known ? known.name : nameBeforeYes;
    const isForVisit = prefix === null || !!unstored;
    return { isSending, player, rows, database: known?.database, name, isForVisit };
  }

  const store = createStore(stateNow);

  function read(): AccountState {
    const state = stateNow();
    if (JSON.stringify(state) !== JSON.stringify(store.getState())) store.setState(state, true);
    return state;
  }

  function write(account: StoredAccount): void {
    const mayWrite = prefix !== null && readDocument(prefix, name, schema) !== 'unreadable';
    unstored = mayWrite && writeDocument(prefix, name, account) ? undefined : account;
  }

  return {
    store,
    read,
    answer(isSending) {
      const known = current();
      hasDeclined = !isSending;
      if (known) write({ ...known, isSending });
      else if (isSending) {
        write({ server, player: newSecret(), isSending, rows: {}, name: nameBeforeYes });
        nameBeforeYes = undefined;
      }
      read();
    },
    update(changes) {
      const known = current();
      if (known) write({ ...known, ...changes });
      read();
    },
    setName(name) {
      const known = current();
      if (known) write({ ...known, name });
      else nameBeforeYes = name;
      read();
    },
    erase() {
      [unstored, nameBeforeYes, hasDeclined] = [undefined, undefined, false];
      if (prefix !== null) removeDocument(prefix, name);
      read();
    },
  };
}
