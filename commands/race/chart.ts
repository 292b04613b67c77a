import type { Reply, Request } from '../../src/command.ts';
import type { Button } from '../../src/ui/card.ts';
import { rasterise } from '../../src/ui/rasterise.ts';
import { lines } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { drawChartSvg, incidentKinds, isDrawable } from './chart-svg.ts';
import { LANES, lastTick, metresAt, parseMode, type Entry } from './rules.ts';
import { badged, describeIncident, makeTrack } from './track.ts';

const LONGEST_ALT_TEXT = 1024;
const MARKS = { crash: '✕', help: '▼', bump: '◯' };

/** Given a finished race whose seed the bot drew, the button carries it, and outlives the match. */
export function chartButton(words: Words, entry?: Entry): Button {
  const argument = entry && [entry.mode, entry.secret, entry.firstSeed].filter(Boolean).join('.');
  return { label: words.race.chart, action: 'chart', argument };
}

export function entryOnButton(argument: string): Entry | undefined {
  const [named, secret, firstSeed] = argument.split('.');
  const mode = parseMode(named);
  return mode && secret ? { mode, secret, firstSeed } : undefined;
}

export async function answerWithChart(
  entry: Entry | undefined,
  { words, player }: Request,
  hidesText = false,
): Promise<Reply> {
  if (!entry) return new Refusal('chartNotKept');
  const track = makeTrack(entry, { words, hidesText, emoji: () => undefined });
  const { race, labels } = track;
  const { metres, seconds, chartMarks, chartAlt, chartTitle } = words.race;
  const svg = drawChartSvg(race, labels, { metres, seconds, incidents: chartMarks });
  const data = await rasterise(svg, player);

  const final = metresAt(race, lastTick(race));
  const altText = lines(
    chartAlt(
      lastTick(race),
      race.standings.map((lane) => `${labels[lane]} (${metres(final[lane])})`),
    ),
    ...race.incidents.map((incident) => describeIncident(incident, labels, words)),
  );
  const undrawn = lines(
    ...LANES.map((lane) => !isDrawable(labels[lane]) && badged(track, lane)),
    ...incidentKinds(race).map(
      (kind) => !isDrawable(chartMarks[kind]) && `${MARKS[kind]} ${chartMarks[kind]}`,
    ),
  );
  const picture = {
    picture: { name: 'race-chart.png', contentType: 'image/png', data },
    altText: altText.slice(0, LONGEST_ALT_TEXT).replace(/\p{Cs}$/u, ''),
  };
  return { kind: 'private', card: { title: chartTitle, body: [picture, undrawn] } };
}
