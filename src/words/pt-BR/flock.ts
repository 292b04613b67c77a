import type { Translation } from '../index.ts';

export const grounds: Translation['grounds'] = {
  grass: {
    loves: [
      ({ a }) => `Grama, enfim! ${a} se sente em casa.`,
      ({ a }) => `${a} entra na grama sorrindo à toa.`,
    ],
    hates: [
      ({ a }) => `Ih, grama. ${a} tem ranço.`,
      ({ a }) => `${a} encara a grama. A grama encara de volta.`,
    ],
  },
  rocks: {
    loves: [
      ({ a }) => `Pedras! ${a} tem sangue de cabrito.`,
      ({ a }) => `${a} pula de pedra em pedra gritando "uhu".`,
    ],
    hates: [
      ({ a }) => `${a} entra nas pedras. Chacoalha até o siso.`,
      ({ a }) => `Pedras. ${a} teme pela pintura.`,
    ],
  },
  water: {
    loves: [
      ({ a }) => `Tchibum! ${a} na água parece capivara.`,
      ({ a }) => `${a} cai na água com um béé de alegria.`,
    ],
    hates: [
      ({ a }) => `Água! ${a} tem medo de encolher.`,
      ({ a }) => `${a} molha uma roda na água e se arrepia.`,
    ],
  },
  snow: {
    loves: [
      ({ a }) => `Neve! ${a} já veio de casaco.`,
      ({ a }) => `${a} chega à neve e começa a cantar.`,
    ],
    hates: [
      ({ a }) => `Neve. ${a} não acha o ar quente.`,
      ({ a }) => `Neve! Bem que a mãe de ${a} mandou levar casaco.`,
    ],
  },
};

export const flock: Translation['flock'] = {
  gourmet: {
    name: 'Boca-Livre',
    character: 'Só veio pela comida.',
    loves: ({ a }) => `Grama! Para ${a}, é rodízio.`,
    hates: ({ a }) => `${a} prova as pedras. Uma estrela.`,
  },
  diva: {
    name: 'Cleópasta',
    character: 'Acabou de fazer escova.',
    loves: ({ a }) => `${a} desfila na grama: é o tapete verde.`,
    hates: ({ a }) => `Água! "Minha chapinha!", grita ${a}.`,
  },
  sunbather: {
    name: 'Farofa',
    character: 'Vive para o piquenique.',
    loves: ({ a }) => `Grama! ${a} já estende a canga.`,
    hates: ({ a }) => `Neve, e ${a} só trouxe chinelo.`,
  },
  sneezer: {
    name: 'Rinite',
    character: 'Tem alergia a capim.',
    loves: ({ a }) => `Só pedras! ${a} volta a respirar.`,
    hates: ({ a }) => `Grama. ${a} vai… a… a… ATCHIM!`,
  },
  mechanic: {
    name: 'Gambiarra',
    character: 'Montou o jipe com arame.',
    loves: ({ a }) => `Pedras! ${a} estreia as molas novas.`,
    hates: ({ a }) => `Água. ${a} já ouve a ferrugem chegando.`,
  },
  rocker: {
    name: 'Heavy Méétal',
    character: 'Toca bateria. Bem alto.',
    loves: ({ a }) => `Pedras! ${a} se sente nos Rolling Stones.`,
    hates: ({ a }) => `Neve! ${a} teme que cancelem a turnê.`,
  },
  pirate: {
    name: 'Barba de Lã',
    character: 'Largou a vida de pirata.',
    loves: ({ a }) => `Água à vista! ${a} iça a vela.`,
    hates: ({ a }) => `Grama. ${a} enjoa em terra firme.`,
  },
  sleeper: {
    name: 'Cochilo',
    character: 'Conta ovelhas e apaga.',
    loves: ({ a }) => `Para ${a}, é um colchão de água gigante.`,
    hates: ({ a }) => `Pedras! Como é que ${a} dorme assim?`,
  },
  surfer: {
    name: 'Parafina',
    character: 'Queria estar surfando.',
    loves: ({ a }) => `Altas ondas! ${a} achou a água.`,
    hates: ({ a }) => `Neve? ${a} diz que o mar travou.`,
  },
  spy: {
    name: 'James Béé',
    character: 'Tem mil disfarces.',
    loves: ({ a }) => `${a} some na neve, com disfarce de boneco.`,
    hates: ({ a }) => `Grama! ${a} não tem onde se esconder.`,
  },
  skater: {
    name: 'Zerinho',
    character: 'Só faz curva de lado.',
    loves: ({ a }) => `Neve! ${a} já chega dando pirueta.`,
    hates: ({ a }) => `${a} tenta derrapar nas pedras. Ai.`,
  },
  knitter: {
    name: 'Novelo das 9',
    character: 'Tricota ao volante.',
    loves: ({ a }) => `Neve! ${a} fez um cachecol só para isso.`,
    hates: ({ a }) => `Água! ${a} ergue o tricô bem alto.`,
  },
};
