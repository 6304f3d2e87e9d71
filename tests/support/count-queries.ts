import pg from 'pg';
import { vi } from 'vitest';
import type { Database, Transaction } from '../../src/storage/database.js';

export interface QueryCounts {
  transactions: number;
  /** Those that the work asks for. The driver's own, such as `begin` and `commit`, are left out. */
  statements: number;
  /** To PostgreSQL, leaving out those that open a connection. None on SQLite. */
  roundTrips: number;
}

/** What `action` asks of a real database, as in `await countQueries(database, () => ada.guess('stain'))`. */
export async function countQueries(database: Database, action: () => Promise<unknown>): Promise<QueryCounts> {
  let statements = 0;
  const counting = (tx: Transaction): Transaction => ({
    ...tx,
    read: (sql, values) => ((statements += 1), tx.read(sql, values)),
    write: (sql, values) => ((statements += 1), tx.write(sql, values)),
  });
  const transaction = database.transaction.bind(database);
  const transactions = vi
    .spyOn(database, 'transaction')
    .mockImplementation((work, ordering) => transaction((tx) => work(counting(tx)), ordering));
  const queries = vi.spyOn(pg.Client.prototype, 'query');
  const logins = vi.spyOn(pg.Client.prototype, 'connect');
  try {
    await action();
    // The driver asks each new connection once whether it leads to a pooler.
    const roundTrips = queries.mock.calls.length - logins.mock.calls.length;
    return { transactions: transactions.mock.calls.length, statements, roundTrips };
  } finally {
    for (const spy of [transactions, queries, logins]) spy.mockRestore();
  }
}
