import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Card } from '../../src/ui/card.ts';
import type { Form } from '../../src/ui/form.ts';
import { small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { chartButton } from './chart.ts';
import type { JeepsheepState } from './jeepsheep-rules.ts';
import { LANES, MODES, type Lane } from './rules.ts';
import {
  badged,
  drawFinish,
  drawFrame,
  drawGrid,
  makeTrack,
  nameSheep,
  pickButtons,
} from './track.ts';

/** Any other seed is a player's own text, which has no place in a button's id. */
const DRAWN_SEED = /^[\da-f]{24}$/;

export function nameOption(lane: Lane): string {
  return `sheep${lane + 1}`;
}

export function viewJeepsheep(state: JeepsheepState, scene: Scene): Card {
  const { words, second, seed, buttons } = scene;
  const { race, common } = words;
  const { title } = words.commands.jeepsheep;
  const track = makeTrack(state, scene);
  if (state.pick === undefined) {
    const otherModes = MODES.filter((mode) => mode !== state.mode).map((mode) => ({
      label: race.switchTo[mode],
      action: 'mode',
      argument: mode,
    }));
    return {
      title,
      body: [...drawGrid(track), race.invitation],
      controls: [pickButtons(track), [{ label: race.rename, action: 'rename' }, ...otherModes]],
      smallPrint: [race.modes[state.mode], race.hash(track.hash)],
    };
  }
  const yourPick = small(race.yourPick(badged(track, state.pick)));
  if (second !== undefined) return { title, body: [yourPick, ...drawFrame(track, second)] };

  const verdict =
    track.race.standings[0] === state.pick
      ? `### 🎉 ${common.youWin}\n${cycle(race.winCheers, track.variety >> 8)}`
      : `### ${common.youLose}\n${cycle(race.lossComforts, track.variety >> 8)}`;
  return {
    title,
    body: [yourPick, ...drawFinish(track), verdict],
    controls: [
      [buttons.playAgain, chartButton(words, DRAWN_SEED.test(state.secret) ? state : undefined)],
    ],
    smallPrint: [seed && race.replay(seed, state.mode)],
  };
}

export function renameForm(words: Words, state: JeepsheepState | undefined): Form {
  const stock = state && nameSheep(state, words);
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
