// Installs and builds whatever is missing or out of date.
import { ensureBuilt, ensureInstalled } from './freshness.js';

if (!ensureInstalled() || !ensureBuilt()) process.exit(1);
