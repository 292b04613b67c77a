import { list, plural } from './grammar.ts';

export const race = {
  invitation: '**Who will win?** Tap your sheep to start the race.',
  modes: {
    chaos: 'Chaos mode: anything can happen.',
    classic: 'Classic mode: a clean race.',
  },
  hash: (hash: string): string => `Already sealed. Seed's SHA-256: ${hash}`,
  replay: (seed: string, mode: string): string =>
    `Replay it with seed ${seed} and mode \`${mode}\``,
  yourPick: 'your pick',
  metres: (metres: number): string => `${metres} m`,
  troubles: {
    crash: 'crashed',
    help: 'calling for help',
    bump: 'bumped',
  },
  incidents: {
    crash: (sheep: string): string => `${sheep} crashed out`,
    help: (sheep: string): string => `${sheep} called for help`,
    bump: (sheep: string): string => `${sheep} bumped`,
  },
  both: (sheep: string[]): string => list(sheep),
  moreIncidents: (count: number): string =>
    `…and ${plural(count, { one: '# more incident', other: '# more incidents' })}`,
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
  renameHint: 'Leave it blank to keep the name, or type - for a stock one',
  sheepNumber: (number: number): string => `Sheep ${number}`,

  chart: 'Race chart',
  chartTitle: '📈 Race chart',
  chartAxes: { time: 'seconds', distance: 'metres', finish: 'FINISH' },
  chartMarks: { crash: 'crash', help: 'call for help', bump: 'bump' },
  chartLetters: ['A', 'B', 'C'],
  chartAlt: (seconds: number, standings: string[], incidents: string[]): string =>
    `Line chart of distance over ${seconds} seconds. Finishing order: ${standings.join(', ')}. ${
      incidents.length > 0 ? `Incidents: ${incidents.join('; ')}.` : 'No incidents.'
    }`,
  atSecond: (what: string, second: number): string => `${what} at ${second} s`,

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
