// Holds a SQLite file's write lock for 20 ms at a time, with no gap of its own, until it is killed.
import { openDatabase } from '../../dist/src/storage/open.js';

const database = await openDatabase({ dialect: 'sqlite', path: process.argv[2] });
console.log('ready');
for (;;) {
  await database.transaction(async (tx) => {
    tx.write('update secrets set value = value + 1');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  });
}
