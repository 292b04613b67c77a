import { ApplicationIntegrationType as Install } from 'discord-api-types/v10';
import { systemClock } from '../clock.ts';
import { commandsToRegister, fetchApplication, inviteLinks } from '../discord/application.ts';
import { makeClients } from '../discord/clients.ts';
import { reasonOf } from '../host-error.ts';
import type { Command } from '../command.ts';
import { NO_TOKEN, type Settings } from '../settings.ts';
import { examineDatabase } from './doctor-database.ts';
import { examineServers } from './doctor-servers.ts';

type Finding = [verdict: 'ok' | 'note' | 'FAIL', subject: string, text: string];

const INSTALLS = [
  [Install.GuildInstall, 'Guild Install', 'add the bot to servers'],
  [Install.UserInstall, 'User Install', 'take the games anywhere with their account'],
] as const;

async function* examineDiscord(settings: Settings, commands: Command[]): AsyncGenerator<Finding> {
  const { token } = settings;
  if (token === undefined) return yield ['FAIL', 'Token', NO_TOKEN];
  let subject = 'Token';
  try {
    const { botApi } = makeClients({ ...settings, token }, systemClock);
    const application = await fetchApplication(botApi);
    yield ['ok', subject, `It belongs to ${application.name}.`];

    for (const [install, name, benefit] of INSTALLS) {
      yield application.installs.includes(install)
        ? ['ok', name, inviteLinks({ ...application, installs: [install] }).join()]
        : [
            'note',
            name,
            `Off. To let people ${benefit}, tick it under Installation in the Developer Portal and restart the bot.`,
          ];
    }

    subject = 'Commands';
    yield (await commandsToRegister(botApi, application, commands))
      ? ['note', subject, 'Missing or out of date. Start the bot, and it registers them.']
      : ['ok', subject, `All ${commands.length} are registered.`];

    subject = 'Server commands';
    const [verdict, text] = await examineServers(botApi, application.id);
    yield [verdict, subject, text];
  } catch (error) {
    yield ['FAIL', subject, reasonOf(error)];
  }
}

/** Prints a line for each check, and resolves to whether all of them passed. */
export async function doctor(settings: Settings, commands: Command[]): Promise<boolean> {
  let isHealthy = true;
  const report = ([verdict, subject, text]: Finding): void => {
    isHealthy &&= verdict !== 'FAIL';
    console.log(`${verdict.padEnd(5)}${subject}: ${text}`);
  };
  for await (const finding of examineDiscord(settings, commands)) report(finding);
  report(await examineDatabase(settings.databaseUrl, commands));
  return isHealthy;
}
