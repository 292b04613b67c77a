import type { Translation } from '../index.ts';
import { dollars } from './grammar.ts';

export const bargain: Translation['bargain'] = {
  sellers: [
    {
      name: 'Ziegenbock Motz',
      greeting: 'Kaum angeknabbert. Und jetzt zack, zack.',
      tempers: [
        'Ich habe schon bessere Angebote gefressen.',
        'Langsam kräuselt sich mein Bart.',
        'Siehst du die Hörner? Keine Deko.',
        'Ich gehe nicht weg. Ich nehme Anlauf.',
        'KEIN BOCK MEHR! ICH FRESSE DAS PREISSCHILD!',
      ],
      delighted: 'Da kann ich ausnahmsweise nicht meckern.',
      grudging: 'Hmpf. Nimm es, bevor ich es fresse.',
      robbed: 'Wer hat gepetzt? Die Hühner?',
      abandoned: 'Auch gut. War eh mein Mittagessen.',
    },
    {
      name: 'Gräfin Gans von Tröt',
      greeting: 'Ein Erbstück, Schätzchen. Bitte keine Beleidigungen.',
      tempers: [
        'Wie drollig. Und nun ein echtes Angebot.',
        'Man bekommt ja Gänsehaut.',
        'Ich habe Bischöfe schon für weniger gejagt.',
        'Zisch. Oh, Pardon. ZISCH.',
        'TRÖT. TRÖT. TRÖT. TRÖT.',
      ],
      delighted: 'Zu großzügig, Schätzchen. Nein, Wechselgeld gibt es nicht.',
      grudging: 'Nun gut. Kein Wort zu den Schwänen.',
      robbed: 'Auf den Dollar genau! Wie bürgerlich.',
      abandoned: 'Husch, husch. Ich weiß, wo du picknickst.',
    },
    {
      name: 'Fuchs Ehrlich',
      greeting: 'Psst! Vom Trecker gefallen. Freundschaftspreis, nur für dich.',
      tempers: [
        'Ich habe hungrige Welpen. Vermutlich.',
        'Und ich dachte, das mit uns wäre was Besonderes.',
        'Das hier ist kein Lächeln mehr.',
        'Sonst bin ich es, der die Leute ausnimmt.',
        'FUCHSTEUFELSWILD! GLEICH GEHE ICH EHRLICH ARBEITEN!',
      ],
      delighted: 'Kein Umtausch, und wir kennen uns nicht.',
      grudging: 'Du verhandelst hart. Respekt.',
      robbed: 'Ausgefuchst. Suchst du einen Job?',
      abandoned: 'Dein Pech. Fehlt dir nicht eine Uhr?',
    },
    {
      name: 'Lama Shanti',
      greeting: 'Geld ist eine Illusion. Ich nehme es trotzdem.',
      tempers: [
        'Ich atme ein. Ich atme aus. Nein.',
        'Du stehst auf meiner Aura.',
        'Ich bin ein stiller See. EIN STILLER SEE.',
        'Neun Jahre Meditation, für die Katz.',
        'HALT STILL. ICH SPUCKE GLEICH.',
      ],
      delighted: 'Das Universum gibt reichlich. Du auch.',
      grudging: 'Alles im Gleichgewicht. Fast.',
      robbed: 'Da bleibt mir die Spucke weg.',
      abandoned: 'Geh in Frieden. Aber geh weit.',
    },
  ],
  products: [
    'ein Eimer für Linkshänder',
    'ein Glas Feierabend',
    'ein wasserdichter Teebeutel',
    'eine Pfütze aus erster Hand',
    'eine Solar-Sonnenuhr',
    'ein aufblasbarer Amboss',
    'das dritte Ende der Wurst',
    'ein gehäkelter Wagenheber',
    'ein Kohlrabi, in dem es spukt',
    'eine lautlose Kuckucksuhr',
    'eine Tüte Käselöcher',
    'ein Wink ohne Zaunpfahl',
    'ein Antrag auf ein Antragsformular',
  ],
  selling: (seller, product) => `Heute bei **${seller}**: **${product}**.`,
  rises: 'Bietest du zu wenig, steigt der Preis um 1 $.',
  paysOffer: 'Bietest du genug, zahlst du dein ganzes Gebot.',
  offer: 'Bieten',
  formLabel: 'Wie viel willst du zahlen?',
  formHint: 'Ganze Dollar',
  menu: 'Wähle ein Gebot',
  nope: 'Nö! Biete mehr',
  temper: 'Wut',
  dollars,
  priceNow: ({ lowest, highest }) =>
    lowest === highest
      ? `Der Preis kann nur **${dollars(lowest)}** betragen`
      : `Möglicher Preis: **${dollars(lowest)}** bis **${dollars(highest)}**`,
  refused: 'Abgelehnt:',
  deal: (price) => `Abgemacht! Der Preis: ${dollars(price)}`,
  overpaid: (by, first) =>
    `Du zahlst ${dollars(by)} zu viel. Anfangs hätte ich für ${dollars(first)} verkauft.`,
  perfect: (price) => `Perfekt gefeilscht! Mein allererster Preis war ${dollars(price)}.`,
  receipt: {
    first: (price) => `Startpreis: ${dollars(price)}`,
    risen: (by) => `Für die Absagen: +${dollars(by)}`,
    extra: (by) => `Obendrauf geboten: +${dollars(by)}`,
    paid: (paid) => `Bezahlt: ${dollars(paid)}`,
  },
  par: (par) =>
    `Jeder Dollar zu viel kostet einen Punkt. Die Besten zahlen im Schnitt ${dollars(par)} zu viel.`,
  firstPrice: (first) => `Der Startpreis war **${dollars(first)}**`,
  noDeal: (first) => `Kein Geschäft. Anfangs hätte ich für ${dollars(first)} verkauft.`,

  twists: {
    dear: 'Jede Absage erhöht den Preis um 2 $.',
    steep: 'Jede Absage erhöht den Preis um 4 $.',
    twitchy:
      'Jede Absage erhöht den Preis um 1 $. Dein Gegenüber zuckt, wenn höchstens 3 $ fehlen.',
    hurried: 'Du darfst nur dreimal bieten. Jede Absage erhöht den Preis um 1 $.',
    snowballing:
      'Die erste Absage erhöht den Preis um 1 $, die nächste um 2 $, dann um 3 $ und so weiter.',
    slowBurning: 'Zwei Absagen sind gratis. Jede weitere erhöht den Preis um 4 $.',
  },
  twitched: 'War das ein Zucken? Ganz nah dran!',
  fullMarks: (par) => `Par (volle Punktzahl): ${dollars(par)} über dem Startpreis`,
};
