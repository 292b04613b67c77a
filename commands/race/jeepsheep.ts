import { ApplicationCommandOptionType } from 'discord.js';
import * as z from 'zod';
import {
  LANES,
  MODES,
  RACE_PAR,
  lastTick,
  parseLane,
  perLane,
  pickOutcome,
  raceOf,
  type RaceState,
} from './rules.ts';
import { drawNames, rename } from './names.ts';
import { Refusal, type Game } from '../../src/play/game.ts';
import { viewChart } from './chart.ts';
import { LONGEST_INPUT } from '../../src/views/form.ts';
import { renameForm, viewRace } from './jeepsheep-view.ts';
import { commonWords } from '../../src/words/en/common.ts';
import { raceWords as words } from '../../src/words/en/race.ts';

const DEFAULT_MODE = 'chaos';

function withNames(state: RaceState, typed: (string | undefined)[]): RaceState | Refusal {
  if (typed.every((name) => name === undefined)) return state;
  const names = rename(
    state.names,
    perLane((lane) => typed[lane]),
    words.stockNames,
  );
  return Array.isArray(names) ? { ...state, names } : new Refusal(words.badName(names));
}

export const jeepsheep: Game<RaceState> = {
  name: 'jeepsheep',
  title: words.title,
  description: words.description,
  options: [
    ...LANES.map((lane) => ({
      type: ApplicationCommandOptionType.String as const,
      name: `sheep${lane + 1}`,
      description: words.sheepOption(lane + 1),
      max_length: LONGEST_INPUT,
    })),
    {
      type: ApplicationCommandOptionType.String,
      name: 'mode',
      description: words.modeOption,
      choices: MODES.map((mode) => ({ name: mode, value: mode })),
    },
  ],
  audience: 'channel',
  par: RACE_PAR,
  unit: words.unit,
  forfeit: LANES.length,
  schema: z.object({
    secret: z.string(),
    mode: z.enum(MODES),
    names: z.tuple([z.string(), z.string(), z.string()]),
    pick: z.literal(LANES).optional(),
  }),

  start: ({ seed, follows, latest }) => ({
    secret: seed,
    mode: follows?.mode ?? DEFAULT_MODE,
    names: latest?.names ?? drawNames(seed, words.stockNames),
  }),
  configure(state, { sheep1, sheep2, sheep3, mode, seed }) {
    // The same words must give the same practice race to anyone, whatever they typed before.
    const unsaid = seed === undefined ? state.mode : DEFAULT_MODE;
    const chosen = MODES.find((each) => each === mode) ?? unsaid;
    return withNames({ ...state, mode: chosen }, [sheep1, sheep2, sheep3]);
  },
  moves: {
    rename: { form: renameForm, isSetup: true, make: withNames },
    pick: {
      make(state, [lane]) {
        const pick = parseLane(lane);
        return pick === undefined ? new Refusal(commonWords.unknown) : { ...state, pick };
      },
    },
  },
  playbackSeconds: (state) => (state.pick === undefined ? undefined : lastTick(raceOf(state))),
  outcome: (state) =>
    state.pick === undefined ? undefined : pickOutcome(raceOf(state), state.pick),
  view: viewRace,
  extras: {
    chart: {
      answer: async ({ state }) => ({ kind: 'private', message: await viewChart(state) }),
      ifNotKept: words.chartNotKept,
    },
  },
};
