import { format, parse, resolve } from 'node:path';
import { COMMANDS } from '../../commands/index.js';
import { DEFAULT_DATABASE, loadConfig, type Config, type DatabaseLocation } from '../config.js';
import { Router } from '../interaction/router.js';
import { Scheduler } from '../jobs/scheduler.js';
import { messageOf } from '../support/failure.js';
import { ChatRoom, ChatRoster } from '../terminal/chat-room.js';
import { ChatScreen } from '../terminal/chat-screen.js';
import { ChatTracker } from '../terminal/chat-tracker.js';
import { openPrompter } from '../terminal/prompter.js';
import { warn } from './exit.js';
import { withService, type OpenService } from './open-service.js';

/** A SQLite file beside the bot's, so that nothing typed here touches a live game. */
function chatDatabase(live: DatabaseLocation): DatabaseLocation {
  const { dir, name, ext } = parse(live.dialect === 'sqlite' ? live.path : resolve(DEFAULT_DATABASE));
  return { dialect: 'sqlite', path: format({ dir, name: `${name}-chat`, ext }) };
}

async function runChat({ service, coach, translator }: OpenService): Promise<void> {
  const report = (error: unknown): void => warn(`Error: ${messageOf(error)}`);
  const screen = new ChatScreen(translator);
  const roster = new ChatRoster();
  const tracker = new ChatTracker(service, roster);
  const router = new Router(COMMANDS, { service, coach, translator, poster: screen, roster, tracker }, report);
  const scheduler = new Scheduler({ service, translator, poster: screen, roster, hasLeft: () => false, warn, report });
  const prompter = openPrompter();
  try {
    const room = new ChatRoom(COMMANDS, { router, screen, prompter, roster, tracker, translator });
    await router.typing.start('hears');
    room.greet();
    do await scheduler.tick();
    while (await room.handleLine());
  } finally {
    prompter.close();
    router.rater.stop();
  }
}

export function chat(config: Config = loadConfig(warn)): Promise<void> {
  return withService({ ...config, database: chatDatabase(config.database) }, runChat);
}
