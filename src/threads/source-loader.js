// Lets a worker thread run from source. On Node 20, `--import tsx` serves only the main thread.
import { register } from 'tsx/esm/api';

register();
