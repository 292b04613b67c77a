import { markdownEngine, toHTML } from '@odiffey/discord-markdown';

/** The parser misses a heading or small print straight after a quote, so it starts afresh there. */
const afterQuote = /(?<=^> .*\n)(?=(?:-#|#{1,3}) )/m;
/** The parser has no setting for where an emoji's picture is. */
const emojiOnDiscord = /<img [^>]*src="https:[^"]+\/(\d+)\.\w+" alt="(:\w+:)">/g;

type Named = readonly { id: string; name: string }[];

/** What the ids in a text can refer to. */
export interface Directory {
  players: Named;
  channels: Named;
  roles: Named;
  emojis: Named;
}

/** Safe to put in the page: all text, including the names in mentions, is escaped. */
export function renderMarkdown(
  source: string,
  { players, channels, roles, emojis }: Directory,
): string {
  const discordCallback = {
    user: ({ id }: { id: string }): string => `@${escapedName(players, id) ?? 'unknown-user'}`,
    channel: ({ id }: { id: string }): string => `#${escapedName(channels, id) ?? 'unknown'}`,
    role: ({ id }: { id: string }): string => `@${escapedName(roles, id) ?? 'deleted-role'}`,
    timestamp: ({ timestamp, style = 'f' }: { timestamp: number; style?: string }): string =>
      `<time datetime="${new Date(timestamp * 1000).toISOString()}" data-style="${style}"></time>`,
  };
  return source
    .split(afterQuote)
    .map((part) => toHTML(part, { discordCallback }))
    .join('')
    .replaceAll(emojiOnDiscord, (_, id: string, name: string) =>
      escapedName(emojis, id) ? `<img class="emoji" src="/emojis/${id}" alt="${name}">` : name,
    );
}

function escapedName(named: Named, id: string): string | undefined {
  const name = named.find((each) => each.id === id)?.name;
  return name && markdownEngine.sanitizeText(name);
}
