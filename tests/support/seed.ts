// Every property draws its cases from one seed. It is fixed, so that a run repeats, unless TEST_SEED gives another.
import fc from 'fast-check';

const seed = process.env.TEST_SEED || '20270110';
if (!/^\d{1,9}$/.test(seed)) throw new Error(`TEST_SEED must be a whole number of up to 9 digits, not "${seed}".`);

fc.configureGlobal({ seed: Number(seed) });
