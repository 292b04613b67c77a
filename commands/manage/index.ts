import type { Command } from '../../src/command.ts';
import { makeCustomId } from '../../src/ui/custom-id.ts';
import { Refusal, isRefusal } from '../../src/words/refusal.ts';
import type { Panel, Visit } from './panel.ts';
import { playerPanel } from './player-panel.ts';
import { serverPanel } from './server-panel.ts';

/** `games` are the commands that a moderator can turn off. */
export function manage(games: Command[]): Command {
  const panelFor = (player: string | undefined): Panel =>
    player ? playerPanel(player) : serverPanel(games.map(({ name }) => name));

  return {
    name: 'manage',
    memberMenu: 'Moderate player',
    access: 'moderators',
    options: [{ name: 'player', type: 'player' }],
    isPrivate: () => true,

    async run(request, { player }, services) {
      const visit = { request, services, server: request.server ?? '' };
      return { kind: 'private', card: await draw(panelFor(player), player, visit) };
    },

    async press(request, press, services) {
      const [server, player] = press.address;
      if (!server || server !== request.server) return new Refusal('otherServer');
      const panel = panelFor(player);
      const visit = { request, services, server };
      if (!Object.hasOwn(panel.actions, press.action)) return undefined;
      const report = await panel.actions[press.action]?.(visit, press);
      if (isRefusal(report)) return report;
      return { kind: 'update', card: await draw(panel, player, { ...visit, report }) };
    },
  };
}

/** Each control says whose panel it is on, so that it does nothing in another server. */
async function draw(panel: Panel, player = '', visit: Visit): ReturnType<Panel['draw']> {
  const card = await panel.draw(visit);
  return {
    ...card,
    tone: 'neutral',
    address: (control) => makeCustomId('manage', control, visit.server, player),
  };
}
