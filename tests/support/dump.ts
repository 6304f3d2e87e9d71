import type { Database } from '../../src/storage/database.js';
import { PRIMARY_KEYS } from '../../src/storage/schema.js';

export const snakeCase = (name: string) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Every row of every table, in an order that is the same on both databases. */
export function dump(database: Database) {
  return database.transaction(async (tx) => {
    const tables = {};
    for (const table of Object.keys(PRIMARY_KEYS)) {
      const rows = await tx.read(`select * from ${snakeCase(table)}`);
      tables[table] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    }
    return tables;
  });
}
