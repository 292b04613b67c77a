import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  PermissionFlagsBits,
} from 'discord.js';
import { games } from '../../commands/index.ts';
import { LONGEST_NAME } from '../../commands/race/names.ts';
import { addScore } from '../../src/boards/index.ts';
import { newPlayer, players } from '../../src/records/player.ts';
import { PROBLEMS, editSchedule } from '../../src/records/schedule.ts';
import { describeMessage } from '../../src/sandbox/playground/describe-message.ts';
import type { ChatMessage } from '../../src/sandbox/playground/protocol.ts';
import type {
  Message,
  Player,
  RegisteredCommand,
  Server,
} from '../../src/sandbox/stand-in/index.ts';
import { explore } from '../live/explore.ts';
import { openArcade, type Arcade } from '../support/arcade.ts';
import { moderatorOf } from '../support/moderating.ts';
import { scoreDaily } from '../support/score-daily.ts';

const DAY_MS = 24 * 3_600_000;
const CROWD = 300;
/** After the first picks, this many of the crowd answer each new set of buttons. */
const REGULARS = 24;
const DAILIES = 4;
const SHOW_BOARDS = ['daily', 'stats', 'leaderboard', 'manage'];

export interface Card {
  command: string;
  text: string;
  message: ChatMessage;
}

/** As long as Discord allows, in the widest letter. */
const longestName = (index: number) => String(index).padStart(32, 'W');

/**
 * Every card that the commands draw in one language, at every frame, in a busy server where
 * everybody has the longest name. `files` holds the cards' pictures, by URL path.
 */
export async function drawEveryCard(locale: Player['locale'], only?: string[]) {
  const arcade = await openArcade({ rateLimits: false });
  const { discord, server, player, other, pass } = arcade;
  // The playground has the drawings. A restart keeps them, and ends the chore that watches them.
  await arcade.bot().uploadEmojis();
  await arcade.stop();
  await arcade.start();
  const crowd = [player, other, ...Array.from({ length: CROWD - 2 }, () => discord.addPlayer())];
  for (const [index, each] of crowd.entries())
    Object.assign(each, { locale, globalName: longestName(index) });

  const cards = new Map<string, Card>();
  const files = new Map<string, Buffer>();
  const named = crowd.map((each) => ({ ...each, id: each.id, name: each.globalName! }));
  let command = '';
  discord.on('message', (message) => {
    const key = JSON.stringify([message.text, message.buttons.map(({ label }) => label)]);
    if (cards.has(key) || message.loading) return;
    const id = String(cards.size + 1);
    const demo = {
      standIn: discord,
      players: named,
      channels: server.channels,
      roles: [...(message.channel.server?.roles.values() ?? [])],
    };
    const described = describeMessage({ message, demo, filesPath: `/pictures/${id}` });
    cards.set(key, { command, text: message.text, message: { ...described, id } });
    for (const { name, data } of message.files) files.set(`/pictures/${id}/${name}`, data);
  });

  for (const registered of discord.commands) {
    command = registered.name;
    // `/waves` prints as much as it is asked for.
    if (command === 'waves' || (only && !only.includes(command))) continue;
    // Each command has a server of its own, so that what one sets cannot hide another's cards.
    const home = discord.addServer();
    const { channel } = home;
    home.setModerator(player, true);
    const game = games.find(({ name }) => name === command);
    if (SHOW_BOARDS.includes(command)) await fillBoards(arcade, home.id, crowd);
    if (command === 'manage') {
      await player.command(channel, 'cup');
      await moderatorOf(home, player).set('games', ['cup']);
      await arcade.store.transact((transaction) =>
        editSchedule(transaction, home.id, ({ problems }) => void (problems.channel = 'noBot')),
      );
    }
    const run = (options = {}) =>
      registered.type === ApplicationCommandType.User
        ? player.userCommand(channel, command, other)
        : player.command(channel, command, options);

    for (let day = 0; day < (command === 'daily' ? DAILIES : 1); day++) {
      await explore(arcade, channel, run, stepsFor(command, 30));
      await pass(game ? DAY_MS : 60_000);
    }
    for (const options of optionsToTry(registered, other)) {
      await explore(arcade, channel, () => run(options), stepsFor(command, 12));
      await pass(game ? 3 * DAY_MS : 60_000);
    }
    if (command === 'duel') {
      for (const opponent of crowd.slice(2, 7)) await run({ opponent });
      for (const each of crowd.slice(7, 9))
        await each.command(channel, command, { opponent: player });
      await run();
    }
    if (command === 'schedule') await keepSchedule(arcade, home, crowd);
    if (game?.scope === 'channel') {
      const { message } = await run(command === 'cup' ? { races: 3 } : {});
      await playInCrowd(arcade, message!, crowd);
    }
  }
  for (const { id, data } of discord.emojis) files.set(`/emojis/${id}`, data);
  return { cards: [...cards.values()], files };
}

/** The buttons of `/help` lead only to other commands, and a step in a shared race is a whole game. */
function stepsFor(command: string, usual: number) {
  if (command === 'help') return 0;
  return games.find(({ name }) => name === command)?.scope === 'channel' ? usual / 6 : usual;
}

/** Each choice in turn, with every text at its longest and every player named. */
function optionsToTry({ options = [] }: RegisteredCommand, other: Player) {
  const longest = options.flatMap(({ name, type, choices, max_length = 0 }, index) => {
    if (type === OptionType.User) return [[name, other]];
    const length = name.startsWith('sheep') ? LONGEST_NAME : max_length;
    return !choices && length > 1 ? [[name, 'WMЖ'[index % 3]!.repeat(length)]] : [];
  });
  const choices = options.flatMap(({ name, choices: all = [] }) =>
    all.map(({ value }) => ({ [name]: value })),
  );
  if (choices.length === 0) return longest.length > 0 ? [Object.fromEntries(longest)] : [];
  return choices.map((choice) => ({ ...Object.fromEntries(longest), ...choice }));
}

/** Gives the whole crowd the same large scores, last week, yesterday and today. */
async function fillBoards({ store, clock }: Arcade, server: string, crowd: Player[]) {
  const now = clock.now();
  const figures = { played: 1234, wins: 1000, streak: { lastDay: 0, length: 365, longest: 365 } };
  const results = { count: 1234, sum: 15_432, lowest: 10, highest: 20 };
  const stats = Object.fromEntries(games.map(({ name }) => [name, { ...figures, results }]));
  await store.transact(async (transaction) => {
    for (const { id } of crowd.slice(0, 2)) transaction.set(players, id, { ...newPlayer(), stats });
    for (const [index, { id, globalName }] of crowd.entries()) {
      for (const ago of [7, 1, 0].slice(0, index < 2 ? 2 : 3)) {
        const score = { server, player: id, name: globalName!, now: now - ago * DAY_MS };
        await addScore(transaction, { ...score, game: 'daily', points: ago === 7 ? 12_345 : 20 });
      }
    }
  });
}

/** A week of posts in which the whole crowd ties, and then the full panel with its problems. */
async function keepSchedule(arcade: Arcade, home: Server, crowd: Player[]) {
  const { store, clock, player, pass } = arcade;
  const { channel } = home;
  home.owner = player;
  home.botRole.permissions = PermissionFlagsBits.ManageRoles;
  const [ping, crown] = ['Game night people', 'Champion of the week'].map((name) =>
    home.addRole({ name }),
  );
  await player.command(channel, 'schedule', { channel, night: 'monday', time: '09:05', ping });
  await pass(9 * 3_600_000 + 300_000 + DAY_MS - (clock.now() % DAY_MS));
  for (let day = 0; day < 8; day++) {
    for (const each of crowd.slice(0, 40))
      await scoreDaily(store, home, { id: each.id, name: each.globalName! }, 20, clock.now());
    await pass(DAY_MS);
  }
  await player.command(channel, 'schedule', { crown });
  for (const [index, problem] of PROBLEMS.entries()) {
    await store.transact((transaction) =>
      editSchedule(transaction, home.id, (schedule) => {
        Object.assign(schedule, {
          emptyNights: 3,
          problems: { crown: problem, ping: PROBLEMS.at(index - 1) },
        });
      }),
    );
    await player.command(channel, 'schedule');
  }
}

/** Whenever the card has new buttons, people press them, each a different one. */
async function playInCrowd({ bot, idle, pass }: Arcade, message: Message, crowd: Player[]) {
  await idle();
  let answered = '';
  for (let people = crowd; ; await pass(2000)) {
    const buttons = message.buttons.filter(({ customId, disabled }) => customId && !disabled);
    const offered = buttons.map(({ customId }) => customId).join();
    const isOver = bot().load().animations === 0;
    if (offered !== answered && buttons.length > 0) {
      const choices = buttons.filter(({ customId }) => !customId!.includes(':start:'));
      // The first of the crowd started the match, and could cut its countdown short.
      const pressing = people.map((each, index) =>
        each.press(message, choices[index % (people === crowd ? 3 : choices.length)]!),
      );
      await Promise.all(pressing);
      people = crowd.slice(1, REGULARS);
    }
    answered = offered;
    if (isOver) return;
  }
}
