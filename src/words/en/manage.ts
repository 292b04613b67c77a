import { figure, plural } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${plural(players, { one: '# player', other: '# players' })} · ${plural(games, { one: '# game', other: '# games' })}`;

export const manage = {
  thisWeek: (players: number, games: number): string => `This week: ${activity(players, games)}`,
  lastWeek: (players: number, games: number): string => `Last week: ${activity(players, games)}`,

  channels: {
    title: 'Channels',
    hint: 'Where games may be played. Threads follow their channel.',
    everywhere: 'Every channel',
  },
  games: {
    title: 'Games',
    hint: 'The ones that are ticked are on.',
    none: 'No games',
  },
  text: {
    title: "Players' own text",
    hint: 'The sheep names and seeds that players type.',
    shown: 'Shown',
    hidden: 'Replaced by stock words',
  },
  language: {
    title: 'Language',
    hint: "For public messages. Private ones are in their reader's.",
    starter: 'That of whoever starts it',
  },
  saved: '✓ Saved.',

  stop: 'Stop',
  stopHint: 'Stop ends the derby or cup in this channel, and it counts for nobody.',
  nothingToStop: 'There is no derby or cup to stop in this channel.',
  stopped: '✓ Stopped. It counts for nobody.',
  alreadyOver: 'That one had already ended.',

  reset: 'Reset boards',
  areYouSure: 'Take away all points and crowns in this server? That cannot be undone.',
  confirmReset: 'Yes, reset',
  cancel: 'Cancel',
  wasReset: '✓ Every board here is empty again.',
  alreadyReset: 'The boards have been reset already.',
  notReset: 'The boards stay as they are.',

  playerHint: 'For one person, use `/manage player:`, or Moderate player in their Apps menu.',
};

export const moderate = {
  title: '🛡️ Moderate player',
  namesShown: '✓ Their sheep names and seeds may be shown.',
  namesCleared: '✗ Their sheep names and seeds are not shown.',
  mayPlay: '✓ They may play here.',
  barred: '✗ They are barred from all games here.',

  clear: 'Clear names',
  allow: 'Allow names',
  bar: 'Bar',
  unbar: 'Unbar',
  remove: 'Remove from boards',
  removed: '✓ They start again from nothing here.',
  onlyHere: 'All of this holds in this server alone.',
};

export const manageRefusals = {
  notModerator: (): string => 'That is for people who have the Manage Server permission here.',
  otherServer: (): string => 'That panel belongs to another server. Type `/manage` for this one.',
  listFull: (most: number): string =>
    `That can be done to ${figure(most)} people in a server. Undo it for somebody else first.`,
};
