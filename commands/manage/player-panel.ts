import { removeFromBoards } from '../../src/boards/index.ts';
import { players } from '../../src/records/player.ts';
import {
  MOST_SANCTIONED,
  isUnder,
  withSanction,
  type Sanction,
} from '../../src/servers/sanctions.ts';
import type { Card } from '../../src/ui/card.ts';
import { bold, lines, personName } from '../../src/ui/text.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { changeSettings, readSettings, type Panel, type Visit } from './panel.ts';

export function playerPanel(player: string): Panel {
  const sanction =
    (kind: Sanction, isImposed: boolean): Panel['actions'][string] =>
    (visit) =>
      changeSettings(visit, (before) => {
        if (isUnder(kind, before, player) === isImposed) return new Refusal('nothingChanged');
        if (isImposed && before[kind]?.length === MOST_SANCTIONED)
          return new Refusal('listFull', MOST_SANCTIONED);
        return withSanction(kind, before, player, isImposed);
      });

  return {
    draw: (visit) => drawPanel(player, visit),
    actions: {
      clear: sanction('nameless', true),
      allow: sanction('nameless', false),
      bar: sanction('barred', true),
      unbar: sanction('barred', false),
      remove: ({ request, services, server }) =>
        services.store.transact(async (transaction) => {
          // A record of an older format brings its points to the boards when it is upgraded.
          await transaction.migrate(players.name, player);
          await removeFromBoards(transaction, server, player);
          return { text: request.words.moderate.removed };
        }),
    },
  };
}

async function drawPanel(player: string, visit: Visit): Promise<Card> {
  const { request, report } = visit;
  const { moderate } = request.words;
  const settings = await readSettings(visit);
  const isNameless = isUnder('nameless', settings, player);
  const isBarred = isUnder('barred', settings, player);
  return {
    title: moderate.title,
    body: [
      `### ${personName(player, request.people.get(player)?.name)}`,
      lines(
        isNameless ? moderate.namesCleared : moderate.namesShown,
        isBarred ? moderate.barred : moderate.mayPlay,
      ),
    ],
    // Every button keeps its place, so that a double click cannot undo itself or hit another.
    controls: [
      [
        { label: moderate.clear, action: 'clear', isDisabled: isNameless },
        { label: moderate.allow, action: 'allow', isDisabled: !isNameless },
      ],
      [
        { label: moderate.bar, action: 'bar', isDisabled: isBarred },
        { label: moderate.unbar, action: 'unbar', isDisabled: !isBarred },
      ],
      [{ label: moderate.remove, action: 'remove', weight: 'danger' }],
    ],
    smallPrint: [report ? bold(report.text) : moderate.onlyHere],
  };
}
