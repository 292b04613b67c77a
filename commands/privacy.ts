import type { Command } from '../src/play/command.ts';
import { addressTo } from '../src/play/custom-id.ts';
import { deletePlayer, exportPlayer } from '../src/play/personal-data.ts';
import { drawBoard, type Control } from '../src/views/board.ts';
import { card, download, type Message } from '../src/views/message.ts';
import { privacyWords as words } from '../src/words/en/about.ts';

const name = 'privacy';

function page(text: string, ...controls: Control[]): Message {
  const board = { title: words.title, body: [text], controls: [controls] };
  return drawBoard(board, 'neutral', addressTo(name));
}

const statement = page(
  words.statement,
  { label: words.export, action: 'export', weight: 'main' },
  { label: words.delete, action: 'delete', weight: 'danger' },
);

const confirmation = page(
  words.areYouSure,
  { label: words.confirm, action: 'confirm', weight: 'danger' },
  { label: words.cancel, action: 'cancel' },
);

export const privacy: Command = {
  name,
  description: words.description,
  isPrivate: () => true,
  run: () => ({ kind: 'private', message: statement }),

  async press({ player }, { action }, { store }) {
    switch (action) {
      case 'export': {
        const data = Buffer.from(await exportPlayer(store, player));
        const file = { name: 'jeepsheep-data.json', contentType: 'application/json', data };
        return {
          kind: 'private',
          message: { ...card('neutral', words.exported, download(file)), files: [file] },
        };
      }
      case 'delete':
        return { kind: 'update', message: confirmation };
      case 'cancel':
        return { kind: 'update', message: statement };
      case 'confirm':
        await deletePlayer(store, player);
        return { kind: 'update', message: page(words.deleted) };
      default:
        return undefined;
    }
  },
};
