import type { Line } from './commentary.ts';

type Feeling = 'loves' | 'hates';

/** The lines are spoken as a sheep reaches the ground that it loves or hates. */
type GroundWords = Record<Feeling, Line[]>;

/** A player may rename the sheep, so its lines use `a`, and its character fits any name. */
interface SheepWords extends Record<Feeling, Line> {
  name: string;
  character: string;
}

export const grounds: Record<'grass' | 'rocks' | 'water' | 'snow', GroundWords> = {
  grass: {
    loves: [
      ({ a }) => `Grass at last! ${a} feels right at home.`,
      ({ a }) => `${a} rolls onto the grass and grins.`,
    ],
    hates: [
      ({ a }) => `Oh no, grass. ${a} can't stand the stuff.`,
      ({ a }) => `${a} glares at the grass. It glares back.`,
    ],
  },
  rocks: {
    loves: [
      ({ a }) => `Rocks! ${a} is part mountain goat.`,
      ({ a }) => `${a} bounces onto the rocks, whooping.`,
    ],
    hates: [
      ({ a }) => `${a} hits the rocks. Every tooth rattles.`,
      ({ a }) => `Rocks. ${a} fears for the paintwork.`,
    ],
  },
  water: {
    loves: [
      ({ a }) => `Splash! ${a} takes to the water like a duck.`,
      ({ a }) => `${a} hits the water with a happy bleat.`,
    ],
    hates: [
      ({ a }) => `Water! ${a} is afraid of shrinking.`,
      ({ a }) => `${a} dips one wheel in the water, and shudders.`,
    ],
  },
  snow: {
    loves: [
      ({ a }) => `Snow! ${a} came dressed for this.`,
      ({ a }) => `${a} reaches the snow and starts singing.`,
    ],
    hates: [
      ({ a }) => `Snow. ${a} can't find the heater.`,
      ({ a }) => `${a} meets the snow, and gets cold hooves.`,
    ],
  },
};

const bySheep = <Sheep extends string>(words: Record<Sheep, SheepWords>): typeof words => words;

/** A name has 12 characters at most, so that three fit in a row of buttons. */
export const flock = bySheep({
  gourmet: {
    name: 'Grazy Daisy',
    character: 'Only here for the food.',
    loves: ({ a }) => `Grass! To ${a}, this is a drive-through.`,
    hates: ({ a }) => `${a} tastes the rocks. One star.`,
  },
  diva: {
    name: 'Baarbara',
    character: 'Just had a blow-dry.',
    loves: ({ a }) => `${a} treats the grass as a green carpet.`,
    hates: ({ a }) => `Water! Not the hair, begs ${a}.`,
  },
  sunbather: {
    name: 'Baasil',
    character: 'Lives for picnics.',
    loves: ({ a }) => `Grass! ${a} calls it picnic weather.`,
    hates: ({ a }) => `Snow, and ${a} packed only a sun hat.`,
  },
  sneezer: {
    name: 'Woolliam',
    character: 'A sheep with hay fever.',
    loves: ({ a }) => `Bare rocks! ${a} can breathe again.`,
    hates: ({ a }) => `Grass. ${a} is going to… a… a… ACHOO!`,
  },
  mechanic: {
    name: 'Dipstick',
    character: 'Built the jeep by hoof.',
    loves: ({ a }) => `Rocks! ${a} gets to try the new springs.`,
    hates: ({ a }) => `Water. ${a} can hear the rust starting.`,
  },
  rocker: {
    name: 'Flock Star',
    character: 'Plays the drums. Loudly.',
    loves: ({ a }) => `${a} is ready to rock. And here are the rocks!`,
    hates: ({ a }) => `Snow! ${a} fears that the tour is off.`,
  },
  pirate: {
    name: 'Blackbleat',
    character: 'A retired pirate.',
    loves: ({ a }) => `Water ho! ${a} hoists a sail.`,
    hates: ({ a }) => `Grass. ${a} is feeling landsick.`,
  },
  sleeper: {
    name: 'Snoozan',
    character: 'Counts sheep. Nods off.',
    loves: ({ a }) => `To ${a}, the water is one big waterbed.`,
    hates: ({ a }) => `Rocks! How is ${a} meant to sleep on these?`,
  },
  surfer: {
    name: 'Baarrel',
    character: 'Would rather be surfing.',
    loves: ({ a }) => `Surf's up! ${a} has found the water.`,
    hates: ({ a }) => `Snow? ${a} says that the waves are broken.`,
  },
  spy: {
    name: 'Shearlock',
    character: 'A master of disguise.',
    loves: ({ a }) => `${a} slips into the snow, disguised as a drift.`,
    hates: ({ a }) => `Grass! ${a} has nowhere to hide.`,
  },
  skater: {
    name: 'Ewe-Turn',
    character: 'Takes corners sideways.',
    loves: ({ a }) => `Snow! ${a} opens with a pirouette.`,
    hates: ({ a }) => `${a} tries to skid on the rocks. Ouch.`,
  },
  knitter: {
    name: 'Cardigan',
    character: 'Knits at the wheel.',
    loves: ({ a }) => `Snow! ${a} has a scarf for just this.`,
    hates: ({ a }) => `Water! ${a} holds the knitting up high.`,
  },
});
