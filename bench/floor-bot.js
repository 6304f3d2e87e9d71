// The floor: a bare discord.js bot that answers every command with a constant. The loopback counts its late replies.
import { Client, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on('interactionCreate', (interaction) =>
  interaction.reply({ content: 'Hello.', allowedMentions: { parse: [] } }).catch(() => undefined),
);
client.on('clientReady', () => console.log('The commands are registered.'));
await client.login(process.env.DISCORD_TOKEN);
