import { activityOf, resetBoards } from '../../src/boards/index.ts';
import { matchIn, stopMatch } from '../../src/engine/stop.ts';
import { servers, type Server } from '../../src/records/server.ts';
import type { Card, Paragraph } from '../../src/ui/card.ts';
import { bold, lines, small } from '../../src/ui/text.ts';
import type { CommandName, Words } from '../../src/words/index.ts';
import { LANGUAGES, LANGUAGE_CODES } from '../../src/words/languages.ts';
import { changeSettings, readSettings, type Panel, type Visit } from './panel.ts';

export function serverPanel(games: CommandName[]): Panel {
  const setting =
    (read: (values: string[]) => Server): Panel['actions'][string] =>
    (visit, { values = [] }) =>
      changeSettings(visit, (settings) => ({ ...settings, ...read(values) }));

  return {
    draw: (visit) => drawPanel(games, visit),
    actions: {
      channels: setting((channels) => ({ channels })),
      games: setting((on) => ({ gamesOff: games.filter((game) => !on.includes(game)) })),
      text: setting(([choice]) => ({ hidesText: choice === 'hidden' })),
      language: setting(([choice]) => ({ locale: LANGUAGE_CODES.find((code) => code === choice) })),

      async stop({ request: { channel, at, words }, services }, { argument }) {
        const isTheSame = (await matchIn(services.store, channel)) === argument;
        const hasStopped = isTheSame && (await stopMatch(argument, at, services));
        return { text: hasStopped ? words.manage.stopped : words.manage.alreadyOver };
      },

      async reset(visit) {
        const { areYouSure, confirmReset: label } = visit.request.words.manage;
        const argument = String((await readSettings(visit)).epoch ?? 0);
        const button = { label, action: 'confirm', argument, weight: 'danger' } as const;
        return { text: areYouSure, button };
      },

      // The epoch makes each question good for one reset.
      confirm: ({ request: { words }, services, server }, { argument }) =>
        services.store.transact(async (transaction) => {
          const { epoch = 0 } = (await transaction.get(servers, server)) ?? {};
          if (String(epoch) !== argument) return { text: words.manage.alreadyReset };
          await resetBoards(transaction, server);
          return { text: words.manage.wasReset };
        }),

      cancel: async ({ request }) => ({ text: request.words.manage.notReset }),
    },
  };
}

async function drawPanel(games: CommandName[], visit: Visit): Promise<Card> {
  const { request, services, server, report } = visit;
  const { words, channel, at } = request;
  const { manage } = words;
  const [settings, { thisWeek, lastWeek }, running] = await Promise.all([
    readSettings(visit),
    activityOf(services.store, server, at),
    matchIn(services.store, channel),
  ]);
  const activity = lines(
    manage.thisWeek(thisWeek.players, thisWeek.games),
    manage.lastWeek(lastWeek.players, lastWeek.games),
  );
  const question = report?.button;
  return {
    title: words.commands.manage.title,
    body: [activity, ...drawSettings(games, settings, words), report && bold(report.text)],
    controls: [
      // The last row stays under the question, so a second click meets its text or a dead button.
      question && [question, { label: manage.cancel, action: 'cancel' }],
      [
        { label: manage.stop, action: 'stop', argument: running, isDisabled: !running },
        { label: manage.reset, action: 'reset', isDisabled: !!question },
      ],
    ],
    smallPrint: [running ? manage.stopHint : manage.nothingToStop, manage.playerHint],
  };
}

function drawSettings(games: CommandName[], settings: Server, words: Words): Paragraph[] {
  const { channels = [], gamesOff = [], hidesText = false, locale } = settings;
  const { manage } = words;
  const heading = ({ title, hint }: { title: string; hint: string }): string =>
    lines(bold(title), small(hint));
  return [
    heading(manage.channels),
    { action: 'channels', placeholder: manage.channels.everywhere, channels },
    heading(manage.games),
    {
      action: 'games',
      placeholder: manage.games.none,
      isMultiple: true,
      choices: games.map((game) => ({
        label: `/${game}`,
        value: game,
        isChosen: !gamesOff.includes(game),
      })),
    },
    heading(manage.text),
    {
      action: 'text',
      placeholder: manage.text.title,
      choices: [
        { label: manage.text.shown, value: 'shown', isChosen: !hidesText },
        { label: manage.text.hidden, value: 'hidden', isChosen: hidesText },
      ],
    },
    heading(manage.language),
    {
      action: 'language',
      placeholder: manage.language.title,
      choices: [
        { label: manage.language.starter, value: 'starter', isChosen: locale === undefined },
        ...LANGUAGE_CODES.map((code) => ({
          label: LANGUAGES[code].name,
          value: code,
          isChosen: code === locale,
        })),
      ],
    },
  ];
}
