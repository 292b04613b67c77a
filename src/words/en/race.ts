import type { Incident, Mode } from '../../../commands/race/rules.ts';
import { LONGEST_NAME, type NameProblem } from '../../../commands/race/names.ts';
import { counted } from './common.ts';

const NAME_PROBLEMS: Record<NameProblem['problem'], string> = {
  invisible: 'is blank or invisible',
  tooLong: 'is too long',
  tooWide: 'is too long to fit on a button',
  duplicate: 'looks the same as another',
};

export const raceWords = {
  title: '🐑 Jeep Sheep!',
  description: 'Three sheep, three jeeps. Pick the winner!',
  sheepOption: (number: number): string => `A name for sheep ${number}`,
  modeOption: 'chaos (the default) has incidents; classic is a clean race',
  unit: 'Place of the pick',

  invitation: '**Who will win?** Tap your sheep to start the race.',
  modes: {
    chaos: 'Chaos mode: anything can happen.',
    classic: 'Classic mode: a clean race.',
  } satisfies Record<Mode, string>,
  hash: (hash: string): string => `Already sealed. Seed's SHA-256: ${hash}`,
  replay: (seed: string, mode: Mode): string => `Replay it with seed ${seed} and mode \`${mode}\``,
  yourPick: 'your pick',
  metres: (metres: number): string => `${metres} m`,
  troubles: {
    crash: 'crashed',
    help: 'calling for help',
    bump: 'bumped',
  } satisfies Record<Incident['kind'], string>,
  incidents: {
    crash: (sheep) => `${sheep} crashed out`,
    help: (sheep) => `${sheep} called for help`,
    bump: (sheep) => `${sheep} bumped`,
  } satisfies Record<Incident['kind'], (sheep: string) => string>,
  both: (sheep: string[]): string => sheep.join(' and '),
  moreIncidents: (count: number): string => `…and ${counted(count, 'more incident')}`,
  wouldHaveWon: (sheep: string): string => `${sheep} would have won.`,
  winCheers: [
    'You clearly speak sheep.',
    'Never in doubt.',
    'The bookies are weeping.',
    'Shear genius.',
    'Take a baa-ow.',
    'What an eye for talent!',
    'Ewe called it.',
  ],
  lossComforts: [
    'You were fleeced.',
    'Blame the tyres.',
    'Your sheep says sorry.',
    'The next one is yours.',
    'Wool you try again?',
    'Lovely driving, wrong order.',
    'It was the wind. Probably.',
  ],

  rename: 'Rename',
  renameTitle: 'Name your sheep',
  sheepNumber: (number: number): string => `Sheep ${number}`,
  badName: ({ problem, lane }: NameProblem): string =>
    `The name for sheep ${lane + 1} ${NAME_PROBLEMS[problem]}. Each needs 1 to ${LONGEST_NAME} visible characters, and must look different from the other two.`,

  chart: 'Race chart',
  chartTitle: '📈 Race chart',
  chartAxes: { time: 'seconds', distance: 'metres', finish: 'FINISH' },
  chartMarks: { crash: 'crash', help: 'call for help', bump: 'bump' },
  chartLetters: ['A', 'B', 'C'] as const,
  chartAlt: (seconds: number, standings: string[], incidents: string[]): string =>
    `Line chart of distance over ${seconds} seconds. Finishing order: ${standings.join(', ')}. ${
      incidents.length > 0 ? `Incidents: ${incidents.join('; ')}.` : 'No incidents.'
    }`,
  atSecond: (what: string, second: number): string => `${what} at ${second} s`,
  chartNotKept:
    'That race is not kept any more, but you can replay it: type `/jeepsheep` with the `seed` and `mode` printed under its result. The replay has the same chart.',

  /** Short, so that a lane's label fits one line of a phone. */
  stockNames: [
    'Baarbara',
    'Woolliam',
    'Lambo',
    'Ewe-Turn',
    'Ram Raider',
    'Fleecy Pete',
    'Shearlock',
    'Baa Humbug',
    'Muttonfly',
    'Bleatrice',
    'Wheelie',
    'Lamb Rover',
    'Sir Skids',
    'Cardigan',
    'Ewenice',
    'Baasil',
    'Flock Star',
    'Turbo Tuft',
    'Knit Wit',
    'Mudflap',
    'Merino',
    'Hoof It',
    'Grazy Daisy',
    'Bo Beep',
    'Ewegene',
    'Dipstick',
    'Ramona',
    'Jumper',
    'Baartley',
    'Woolfgang',
  ],
};
