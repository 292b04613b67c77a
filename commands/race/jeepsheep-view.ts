import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Card } from '../../src/ui/card.ts';
import type { Form } from '../../src/ui/form.ts';
import type { Words } from '../../src/words/index.ts';
import type { JeepsheepState } from './jeepsheep-rules.ts';
import { LANES, type Lane } from './rules.ts';
import { drawFinish, drawFrame, drawGrid, makeTrack, pickButtons } from './track.ts';

export function nameOption(lane: Lane): string {
  return `sheep${lane + 1}`;
}

export function viewJeepsheep(state: JeepsheepState, scene: Scene): Card {
  const { words, second, seed, buttons } = scene;
  const { race, common } = words;
  const { title } = words.commands.jeepsheep;
  const track = makeTrack(state, scene);
  const tags = (lane: Lane): string | false => lane === state.pick && race.yourPick;
  if (second !== undefined) return { title, body: drawFrame(track, second, tags) };
  if (state.pick === undefined) {
    return {
      title,
      body: [drawGrid(track), race.invitation],
      controls: [pickButtons(track), [{ label: race.rename, action: 'rename' }]],
      smallPrint: [race.modes[state.mode], race.hash(track.hash)],
    };
  }

  const verdict =
    track.race.standings[0] === state.pick
      ? `### 🎉 ${common.youWin}\n${cycle(race.winCheers, track.variety >> 8)}`
      : `### ${common.youLose}\n${cycle(race.lossComforts, track.variety >> 8)}`;
  return {
    title,
    body: [...drawFinish(track, tags), verdict],
    controls: [[buttons.playAgain, { label: race.chart, action: 'chart' }]],
    smallPrint: [seed && race.replay(seed, state.mode)],
  };
}

export function renameForm(words: Words, state: JeepsheepState | undefined): Form {
  const stock = state && makeTrack(state, { words, hidesText: false }).labels;
  return {
    title: words.race.renameTitle,
    fields: LANES.map((lane) => ({
      name: nameOption(lane),
      label: words.race.sheepNumber(lane + 1),
      hint: lane === 0 ? words.race.renameHint : undefined,
      value: state?.names[lane] ?? undefined,
      placeholder: stock?.[lane],
      isOptional: true,
    })),
  };
}
