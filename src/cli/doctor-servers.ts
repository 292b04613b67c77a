import {
  RESTJSONErrorCodes,
  Routes,
  type RESTAPIPartialCurrentUserGuild as Server,
} from 'discord-api-types/v10';
import { hasCode } from '../discord/api-error.ts';
import type { BotCaller } from '../discord/bot-api.ts';

/** One page of Discord's list. Each server costs a call, so a big bot's others are left out. */
const MOST_SERVERS = 200;
const SERVERS_AT_ONCE = 5;

/** Jeep Sheep registers nothing on a single server, but an earlier bot with its token may have. */
export async function examineServers(
  api: BotCaller,
  applicationId: string,
): Promise<[verdict: 'ok' | 'note', text: string]> {
  const servers = (await api.call(
    'GET',
    `${Routes.userGuilds()}?limit=${MOST_SERVERS}`,
  )) as Server[];
  const untidy: string[] = [];
  async function examine({ id, name }: Server): Promise<void> {
    const route = Routes.applicationGuildCommands(applicationId, id);
    const commands = (await api.call('GET', route).catch((error: unknown) => {
      // A server can have the bot without letting it have commands.
      if (hasCode(error, RESTJSONErrorCodes.MissingAccess)) return [];
      throw error;
    })) as unknown[];
    if (commands.length > 0) untidy.push(`${commands.length} on ${JSON.stringify(name)} (${id})`);
  }
  for (let first = 0; first < servers.length; first += SERVERS_AT_ONCE) {
    await Promise.all(servers.slice(first, first + SERVERS_AT_ONCE).map(examine));
  }

  const scope =
    servers.length < MOST_SERVERS ? '' : ` Only the first ${MOST_SERVERS} servers were checked.`;
  if (untidy.length === 0)
    return ['ok', `No server has commands left over from another bot.${scope}`];
  return [
    'note',
    `Left over from another bot, these show up twice or get no answer: ${untidy.join(', ')}. To remove them, see docs/trouble.md#commands-that-show-up-twice. The application’s id is ${applicationId}.${scope}`,
  ];
}
