import { LANES, type Lane, type PerLane, type RaceState } from './rules.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Board, Control, Scene } from '../../src/views/board.ts';
import type { Form, Shown } from '../../src/views/form.ts';
import { copyable } from '../../src/ui/text.ts';
import { drawFinish, drawFrame, drawGrid, makeTrack, numberedNames } from './track.ts';
import { commonWords } from '../../src/words/en/common.ts';
import { raceWords as words } from '../../src/words/en/race.ts';

export const chartControl: Control = { label: words.chart, action: 'chart' };

export function pickControls(names: PerLane<string>): Control[] {
  return LANES.map((lane) => ({
    label: names[lane],
    action: 'pick',
    argument: String(lane),
    weight: 'main',
  }));
}

export function viewRace(state: RaceState, { tick, isOver, gaveUp, masked }: Scene): Board {
  const { title } = words;
  const track = makeTrack(state, masked);
  const tags = (lane: Lane): string | false => lane === state.pick && words.yourPick;
  if (tick !== undefined) return { title, body: drawFrame(track, tick, tags) };
  if (!isOver) {
    return {
      title,
      body: [drawGrid(track), words.invitation],
      controls: [
        pickControls(masked ? numberedNames : state.names),
        [{ label: words.rename, action: 'rename' }],
      ],
      smallPrint: [words.modes[state.mode], words.hash(track.hash)],
    };
  }

  const [winner] = track.race.standings;
  const smallPrint = [!masked && words.replay(copyable(state.secret), state.mode)];
  if (gaveUp) {
    const body = [`### ${commonWords.gaveUp}\n${words.wouldHaveWon(track.names[winner])}`];
    return { title, body, smallPrint };
  }
  const verdict =
    winner === state.pick
      ? `### 🎉 ${commonWords.youWin}!\n${cycle(words.winCheers, track.variety >> 8)}`
      : `### ${commonWords.youLose}\n${cycle(words.lossComforts, track.variety >> 8)}`;
  return {
    title,
    body: [...drawFinish(track, tags), verdict],
    controls: [[chartControl]],
    smallPrint,
  };
}

export function renameForm({ labels }: Shown): Form {
  return {
    title: words.renameTitle,
    fields: LANES.map((lane) => ({ label: numberedNames[lane], value: labels[lane] })),
  };
}
