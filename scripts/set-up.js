// Installs and builds whatever is missing or out of date.
import { ensureBuilt, ensureInstalled, ensureTools } from './freshness.js';

if (!ensureInstalled() || !ensureTools() || !ensureBuilt()) process.exit(1);
