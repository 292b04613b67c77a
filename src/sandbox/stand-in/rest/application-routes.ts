import { ApiError } from '../errors.ts';
import type { Gateway } from '../gateway.ts';
import type { Server } from '../model.ts';
import { applicationPayload, BOT_USER, serverSummary } from '../payloads.ts';
import { withoutLocalizations } from '../registry.ts';
import type { RegisteredCommand } from '../schemas/command.ts';
import type { World } from '../world.ts';
import type { ApiRequest } from './request.ts';
import { applicationRoute, route, type Params, type Route } from './route.ts';

const SERVERS_PER_PAGE = 200;
/** Concurrent enough that no shard waits to identify. */
const SESSION_START_LIMIT = {
  total: 1000,
  remaining: 1000,
  reset_after: 86_400_000,
  max_concurrency: 1024,
};

/** What the bot can learn about itself, and its commands. */
export function applicationRoutes(
  { settings, registry, servers }: World,
  gateway: Gateway,
): Route[] {
  function findServer({ itemId }: Params): Server {
    const server = servers.get(itemId);
    if (!server?.hasBot) throw new ApiError('missingAccess');
    return server;
  }

  function listServers(_: Params, { query }: ApiRequest): object {
    return [...servers.values()]
      .filter(({ id, hasBot }) => hasBot && BigInt(id) > BigInt(query.get('after') ?? 0))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
      .slice(0, Math.min(Number(query.get('limit') ?? Infinity), SERVERS_PER_PAGE))
      .map(serverSummary);
  }

  return [
    route('GET /gateway/bot', () => ({
      url: gateway.url,
      shards: settings.shards,
      session_start_limit: SESSION_START_LIMIT,
    })),
    route('GET /users/@me', () => BOT_USER),
    route('GET /users/@me/guilds', listServers),
    route('GET /applications/@me', () => applicationPayload(settings)),
    applicationRoute('GET /commands', (_, request) => listCommands(registry.commands, request)),
    applicationRoute('PUT /commands', (_, { body }) => registry.overwrite(body)),
    applicationRoute('GET /guilds/:itemId/commands', (params, request) =>
      listCommands(findServer(params).commands, request),
    ),
    applicationRoute('PUT /guilds/:itemId/commands', (params, { body }) => {
      const server = findServer(params);
      server.commands = body as object[];
      return server.commands;
    }),
  ];
}

function listCommands(commands: RegisteredCommand[], { query }: ApiRequest): unknown {
  return query.get('with_localizations') === 'true' ? commands : withoutLocalizations(commands);
}
