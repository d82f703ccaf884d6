import { $, attempt, completeTitles, count, get } from './page.js';
import { startPlaying } from './play.js';
import { startSolving } from './solve.js';

const address = new URLSearchParams(location.search);
const mode = address.get('mode') === 'play' ? 'play' : 'solve';
$(`${mode}-link`).setAttribute('aria-current', 'page');
document.querySelectorAll('input.title').forEach(completeTitles);

function showAge(wiki) {
  // A dump knows only its day.
  const time = wiki.time?.replace('T00:00:00Z', '').replace(/T(\d\d:\d\d).*/, ', $1 UTC');
  $('wiki').textContent = time
    ? `Playing on ${wiki.name} as of ${time} · ${count(wiki.articles, 'article')}`
    : `Playing live on ${wiki.name}, with links up to an hour old`;
}

const wiki = await attempt(signal => get('wiki', {}, signal));
if (wiki) {
  showAge(wiki);
  if (wiki.time) {
    // The snapshot may be replaced while the page is open. A server that is away is reported by the player's next action.
    const refresh = () => document.hidden || get('wiki').then(showAge, () => {});
    setInterval(refresh, 15_000);
    addEventListener('attempted', refresh);
    document.addEventListener('visibilitychange', refresh);
  }
  (mode === 'play' ? startPlaying : startSolving)(wiki, address);
}
