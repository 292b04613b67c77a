import { anyOf, figure } from './grammar.ts';

/** Why something was not done. Each is told in private, and costs no turn. */
export const refusals = {
  unknown: (): string => "I don't know that one. Type `/help` to see what we can play.",
  notYours: (command: string): string =>
    `This game belongs to someone else. Type \`/${command}\` to start your own!`,
  notKept: (command: string): string =>
    `That button has had its day. Type \`/${command}\` for your latest game, or a new one.`,
  oneAtATime: (): string => 'One at a time! Your other game is still playing out.',
  nothingToGiveUp: (): string => "You haven't made a move yet, so there is nothing to give up.",
  nothingChanged: (): string => 'That is how it was already, so nothing has changed.',
  seedTooLong: (longest: number): string => `A seed can be ${figure(longest)} characters at most.`,
  barred: (): string => 'The moderators have barred you from my games in this server.',
  gameOff: (command: string): string =>
    `The moderators have turned \`/${command}\` off in this server. You can still play it elsewhere.`,
  wrongChannel: (channels: string[]): string =>
    `No games in this channel! Play in ${anyOf(channels)}.`,
  tooFast: (most: number, when: string): string =>
    `Easy there! I post ${figure(most)} messages a minute for each person. You can go on from ${when}.`,
  serversOnly: (): string =>
    'Leaderboards belong to servers, so ask me in one. `/stats` works anywhere.',
};
