import type { Translation } from '../index.ts';

export const grounds: Translation['grounds'] = {
  grass: {
    loves: [
      ({ a }) => `Endlich eine Wiese! Heimspiel für ${a}.`,
      ({ a }) => `${a} rollt auf die Wiese und grinst.`,
    ],
    hates: [
      ({ a }) => `Oh nein, eine Wiese. ${a} kann Grünzeug nicht leiden.`,
      ({ a }) => `Gras! ${a} murmelt: „Rasen betreten verboten.“`,
    ],
  },
  rocks: {
    loves: [
      ({ a }) => `Felsen! ${a} klettert wie eine Gämse.`,
      ({ a }) => `${a} hüpft jodelnd auf die Felsen.`,
    ],
    hates: [
      ({ a }) => `${a} holpert auf die Felsen. Jeder Zahn klappert.`,
      ({ a }) => `Felsen. ${a} bangt um den Lack.`,
    ],
  },
  water: {
    loves: [
      ({ a }) => `Wasser! ${a} hat das Seepferdchen.`,
      ({ a }) => `${a} platscht selig blökend ins Wasser.`,
    ],
    hates: [
      ({ a }) => `Wasser! ${a} hat Angst einzulaufen.`,
      ({ a }) => `${a} hält ein Rad ins Wasser und schaudert.`,
    ],
  },
  snow: {
    loves: [
      ({ a }) => `Schnee! ${a} trägt nicht umsonst Schurwolle.`,
      ({ a }) => `${a} erreicht den Schnee und singt los.`,
    ],
    hates: [
      ({ a }) => `Schnee. ${a} hat noch Sommerreifen drauf.`,
      ({ a }) => `${a} sieht den Schnee und kriegt kalte Hufe.`,
    ],
  },
};

export const flock: Translation['flock'] = {
  gourmet: {
    name: 'Kleeopatra',
    character: 'Nur zum Futtern hier.',
    loves: ({ a }) => `Eine Wiese! Für ${a} ist das ein Drive-in.`,
    hates: ({ a }) => `${a} probiert die Felsen. Null Sterne.`,
  },
  diva: {
    name: 'Mählanie',
    character: 'Frisch geföhnt.',
    loves: ({ a }) => `Gras! ${a} genießt den grünen Teppich.`,
    hates: ({ a }) => `Wasser! „Nicht die Frisur“, fleht ${a}.`,
  },
  sunbather: {
    name: 'Mählorca',
    character: 'Lebt fürs Picknick.',
    loves: ({ a }) => `Eine Liegewiese! ${a} reserviert sie mit dem Handtuch.`,
    hates: ({ a }) => `Schnee, und ${a} hat nur den Sonnenhut dabei.`,
  },
  sneezer: {
    name: 'Heudi',
    character: 'Hat Heuschnupfen.',
    loves: ({ a }) => `Kahle Felsen! ${a} kriegt wieder Luft.`,
    hates: ({ a }) => `Gras. ${a} muss gleich… ha… ha… HATSCHI!`,
  },
  mechanic: {
    name: 'Mähchanikus',
    character: 'Baut Jeeps in Hufarbeit.',
    loves: ({ a }) => `Felsen! ${a} testet die neuen Stoßdämpfer.`,
    hates: ({ a }) => `Wasser. ${a} hört es schon rosten.`,
  },
  rocker: {
    name: 'Mähtallica',
    character: 'Spielt Schlagzeug. Laut.',
    loves: ({ a }) => `Felsen! Das nennt ${a} Hard Rock.`,
    hates: ({ a }) => `Schnee! ${a} bangt um die Tournee.`,
  },
  pirate: {
    name: 'Störteblöker',
    character: 'Piratenschaf in Rente.',
    loves: ({ a }) => `Wasser voraus! ${a} setzt die Segel.`,
    hates: ({ a }) => `Gras. ${a} wird landkrank.`,
  },
  sleeper: {
    name: 'Schafmütze',
    character: 'Zählt Schafe. Nickt ein.',
    loves: ({ a }) => `Wasser! Für ${a} ein riesiges Wasserbett.`,
    hates: ({ a }) => `Felsen! Wie soll ${a} denn da schlafen?`,
  },
  surfer: {
    name: 'Dauerwolle',
    character: 'Würde lieber surfen.',
    loves: ({ a }) => `Wasser! ${a} findet die perfekte Welle.`,
    hates: ({ a }) => `Schnee? ${a} meldet die Wellen als defekt.`,
  },
  spy: {
    name: 'Scherlocke',
    character: 'Beherrscht jede Tarnung.',
    loves: ({ a }) => `Schnee! ${a} tarnt sich als Schneewehe.`,
    hates: ({ a }) => `Gras! ${a} findet kein Versteck.`,
  },
  skater: {
    name: 'Slalamm',
    character: 'Nimmt jede Kurve quer.',
    loves: ({ a }) => `Schnee! ${a} eröffnet mit einer Pirouette.`,
    hates: ({ a }) => `${a} will auf den Felsen driften. Autsch.`,
  },
  knitter: {
    name: 'Strickliesel',
    character: 'Strickt am Steuer.',
    loves: ({ a }) => `Schnee! Genau dafür hat ${a} einen Schal.`,
    hates: ({ a }) => `Wasser! ${a} hält das Strickzeug hoch.`,
  },
};
