// npm runs this after every install, and before it packs. An install without the tools leaves the build to `npm start`.
import { hasTools } from './freshness.js';

if (hasTools() || ['pack', 'publish'].includes(process.env.npm_command)) await import('./build.js');
