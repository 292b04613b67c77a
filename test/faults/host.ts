import { launch, runToEnd } from '../support/program.ts';
import { newWorld } from '../support/world.ts';

export const DATABASE_DOWN = "can't reach my database";

/** The built program, on the real clock, as its host would run it. */
export async function newHost(settings: Record<string, string>) {
  const world = await newWorld({ rateLimits: false });
  const { token, apiUrl } = world.discord;
  const env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, PORT: '0', ...settings };
  return {
    ...world,
    run: (...args: string[]) => runToEnd(args, { env }),
    launch: (...args: string[]) => launch(args, { env }),
    start: async () => {
      const bot = launch(['run'], { env });
      await bot.prints(/is ready/);
      const [, port] = await bot.prints(/on port (\d+)/);
      const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
      const health = async () => {
        const response = await get('/healthz');
        return { status: response.status, ...(await response.json()) };
      };
      return Object.assign(bot, { get, health });
    },
  };
}
