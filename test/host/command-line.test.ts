import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { openArcade } from '../support/arcade.ts';
import { connect, newFolder, newSqliteUrl, runSql } from '../support/databases.ts';
import { launch, newProcessWorld, runToEnd } from '../support/program.ts';
import { players } from '../../src/records/player.ts';

const UNAUTHORISED = 0;
const oneLine = (pattern: string) => expect.stringMatching(new RegExp(`^.*${pattern}.*\\n$`));

test('--version and --help describe the program', async () => {
  const [version, help] = await Promise.all([runToEnd(['--version']), runToEnd(['--help'])]);
  expect(version.stdout).toBe(`${manifest.version}\n`);
  expect(help.stdout).toMatch(/run[^]*playground[^]*doctor[^]*export[^]*import/);
});

test('a mistake ends in one line that says what to do, and a non-zero exit', async () => {
  const { env, expectRefusals } = await newProcessWorld();
  expectRefusals(UNAUTHORISED);
  const notADatabase = join(newFolder(), 'notes.txt');
  writeFileSync(notADatabase, 'Not a database. '.repeat(100));
  const mistakes = [
    [['run'], {}, 'No DISCORD_TOKEN was found'],
    [['rnu'], {}, 'no command "rnu"'],
    [[], { ...env, DISCORD_TOKEN: 'wrong' }, 'Reset Token'],
    [[], { ...env, PORT: 'eighty' }, 'PORT must be'],
    [[], { ...env, PORT: new URL(env.DISCORD_API_URL).port }, 'Set PORT to a free one'],
    [[], { ...env, DATABASE_URL: `sqlite://${notADatabase}` }, 'change DATABASE_URL'],
  ] as const;
  const endings = await Promise.all(
    mistakes.map(([args, settings]) => runToEnd([...args], { env: settings })),
  );
  expect(endings).toMatchObject(
    mistakes.map(([, , advice]) => ({ code: 1, stderr: oneLine(advice) })),
  );
});

test('with no token it opens the playground, on a database of its own, and says so', async () => {
  const cwd = newFolder();
  const program = launch([], { cwd });
  const [url] = await program.prints(/http:\/\/127\.0\.0\.1:\d+/);
  expect(program.stdout).toMatch(
    /not on Discord[^]*No DISCORD_TOKEN was found in the environment or in \.env[^]*To go live/,
  );
  expect(await (await fetch(url)).text()).toContain('Jeep Sheep');
  expect(await program.kill('SIGINT')).toBe(0);
  expect(statSync(join(cwd, 'data')).mode & 0o077).toBe(0);
  expect(
    ['playground', 'jeepsheep'].map((name) => existsSync(join(cwd, `data/${name}.sqlite`))),
  ).toEqual([true, false]);
});

describe('doctor', () => {
  test('passes a sound setup, read from a .env saved by Notepad, and notes what is off', async () => {
    const { discord } = await newProcessWorld({ installTypes: [0] });
    const cwd = newFolder();
    writeFileSync(
      join(cwd, '.env'),
      `\ufeffDISCORD_TOKEN = "Bot ${discord.token}"\r\nDISCORD_API_URL=${discord.apiUrl}\r\n`,
    );
    const { code, stdout } = await runToEnd(['doctor'], { cwd });
    expect(stdout).toMatch(
      /^ok +Token.*\nok +Guild Install.*\nnote User Install.*Developer Portal.*\nnote Commands.*Start the bot.*\nok +Server commands.*\nok +Gateway.*\nok +Database/,
    );
    expect(code).toBe(0);
  });

  test('fails a gateway that closes every connection, and gives its code', async () => {
    const { discord, env } = await newProcessWorld();
    discord.gateway.refusal = 4008;
    expect(await runToEnd(['doctor'], { env })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('FAIL Gateway: The gateway closed with 4008 (RateLimited)'),
    });
  });

  test('names a game whose state is damaged', async () => {
    const { player, channel, store, databaseUrl } = await openArcade();
    await player.command(channel, 'guess');
    await store.transact(async (transaction) => {
      const record = (await transaction.get(players, player.id))!;
      record.matches[0]!.state = {};
      transaction.set(players, player.id, record);
    });
    const { stdout } = await runToEnd(['doctor'], { env: { DATABASE_URL: databaseUrl } });
    expect(stdout).toMatch(
      `FAIL Database: 1 of 1 records cannot be read. The guess game of ${player.id} is damaged`,
    );
  });

  test('fails a wrong token and an unreadable record, and says how to fix each', async () => {
    const { env, expectRefusals } = await newProcessWorld();
    expectRefusals(UNAUTHORISED);
    const url = newSqliteUrl();
    await runSql(
      await connect(url),
      `INSERT INTO jeepsheep_players (key, value) VALUES ('1', '{"version":9}')`,
    );
    const { code, stdout } = await runToEnd(['doctor'], {
      env: { ...env, DISCORD_TOKEN: 'wrong', DATABASE_URL: url },
    });
    expect(stdout).toMatch(/^FAIL Token.*Reset Token.*\nFAIL Database: 1 of 1 .*newer.*Upgrade/);
    expect(code).toBe(1);
  });
});
