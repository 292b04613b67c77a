import { byId } from './dom.ts';

const scroller = byId('scroller', HTMLElement);
const list = byId('messages', HTMLElement);

/** Which edge of the latest message stays in view when it is too tall for both to. */
let following: 'top' | 'bottom' | undefined = 'top';
let followed: Element | null = null;
let lastScrollTop = 0;

/** Only the player's own scrolling changes what is followed. */
function noticeScrolling(): void {
  if (scroller.scrollTop === lastScrollTop) return;
  lastScrollTop = scroller.scrollTop;
  const distanceToEnd = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
  following = distanceToEnd < 8 ? 'bottom' : undefined;
}

scroller.addEventListener('scroll', noticeScrolling);

const resizes = new ResizeObserver(() => {
  if (list.hasChildNodes()) keepFollowing();
});
resizes.observe(scroller);
resizes.observe(list);

export function scrollToLatest(): void {
  lastScrollTop = scroller.scrollTop;
  following = 'top';
  keepFollowing();
}

export function keepFollowing(): void {
  // A scroll event comes a frame late, and an edit in between must not undo the scrolling.
  noticeScrolling();
  if (!following) return;
  const latest = list.lastElementChild;
  if (latest !== followed) following = 'top';
  followed = latest;
  if (!(latest instanceof HTMLElement)) scroller.scrollTop = 0;
  else scroller.scrollTop = following === 'top' ? latest.offsetTop : scroller.scrollHeight;
  lastScrollTop = scroller.scrollTop;
}
