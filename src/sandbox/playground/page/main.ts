import type { Action, ChatChannel, Menu, Snapshot } from '../protocol.ts';
import { act, openMemberMenu, openMenu, use } from './actions.ts';
import { Composer } from './composer.ts';
import { watch } from './connection.ts';
import { byId, closest } from './dom.ts';
import { ignoreStrayClicks } from './double-click.ts';
import { memory, remember } from './memory.ts';
import { scrollToLatest } from './scrolling.ts';
import { showSurroundings } from './surroundings.ts';
import { clearFailures, focusMessage, showMessages } from './timeline.ts';
import { fillTimestamps } from './timestamps.ts';

const playerSwitch = byId('player', HTMLSelectElement);
const languageSwitch = byId('language', HTMLSelectElement);
const composer = new Composer((name, options) => {
  void actAndNotify({ kind: 'command', channelId: openChannel()?.id ?? '', name, options });
});

let snapshot: Snapshot | undefined;
let stopWatching = watch(memory.seat, show, forgetFailures);

function openChannel(): ChatChannel | undefined {
  return snapshot?.channels[memory.place];
}

function show(latest: Snapshot | undefined): void {
  snapshot = latest;
  const channel = openChannel();
  if (!snapshot || !channel) return;
  remember({ locale: snapshot.locale });
  byId('timeline', HTMLElement).lang = snapshot.locale;
  composer.commands = channel.commands;
  showSurroundings(snapshot, channel);
  showMessages(channel.messages);
}

/** They say that the playground has stopped, which is no longer so. */
function forgetFailures(): void {
  clearFailures();
  composer.notify('');
  document.querySelector('dialog .failure')?.replaceChildren();
}

function goTo(place: number): void {
  remember({ place });
  composer.clear();
  show(snapshot);
  scrollToLatest();
}

async function actAndNotify(action: Action): Promise<void> {
  const failure = await act(action);
  if (failure) composer.notify(failure);
}

async function offerUserCommands(event: Event): Promise<void> {
  const member = closest(event, '[data-member]');
  const channel = openChannel();
  if (!member || !channel) return;
  event.preventDefault();
  const failure = await openMemberMenu(member, channel);
  byId('people', HTMLElement).togglePopover(false);
  if (failure) composer.notify(failure);
}

/** A link to a message or channel of the stand-in opens here, since Discord has never heard of it. */
function followLink(event: Event, href: string): void {
  const [, channelId, messageId] =
    /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/.exec(href) ?? [];
  if (!channelId) return;
  event.preventDefault();
  const place = snapshot?.channels.findIndex(({ id }) => id === channelId) ?? -1;
  if (place >= 0) goTo(place);
  if (messageId) focusMessage(messageId);
}

ignoreStrayClicks();

document.addEventListener('contextmenu', (event) => void offerUserCommands(event));

document.addEventListener('click', (event) => {
  const control = closest(event, 'a, button, .d-spoiler, [data-member]');
  if (!control) return;
  const messageId = control.closest('article')?.id;
  const { place, start, member, menu, customId } = control.dataset;
  if (control instanceof HTMLAnchorElement) followLink(event, control.href);
  else if (control.matches('.d-spoiler')) control.classList.add('revealed');
  else if (place) goTo(Number(place));
  else if (start) composer.start(start);
  else if (member) void offerUserCommands(event);
  else if (messageId && menu) void openMenu(control, messageId, JSON.parse(menu) as Menu);
  else if (messageId && customId) void use(control, { kind: 'press', messageId, customId });
  else if (messageId && control.matches('.dismiss'))
    void use(control, { kind: 'dismiss', messageId });
});

document.addEventListener('keydown', (event) => {
  if (event.defaultPrevented || closest(event, 'input, dialog, #composer')) return;
  if (event.key === '/') {
    event.preventDefault();
    composer.browse();
  } else if (event.key === 'Escape') {
    composer.focus();
  }
});

playerSwitch.addEventListener('change', () => {
  stopWatching();
  clearFailures();
  remember({ seat: playerSwitch.selectedIndex });
  // What the last player could see goes at once, since the next snapshot may be long in coming.
  show(
    snapshot && {
      ...snapshot,
      channels: snapshot.channels.map((each) => ({ ...each, messages: [] })),
    },
  );
  goTo(memory.place);
  stopWatching = watch(memory.seat, show, forgetFailures);
});

languageSwitch.addEventListener('change', () => {
  void actAndNotify({ kind: 'language', locale: languageSwitch.value });
});

setInterval(() => fillTimestamps(document), 1000);
