// The page that the player is on: its article, if the source has text, and the list of its legal clicks.
import { $, count, element, get } from './page.js';

const MOST_SHOWN = 300;
const article = $('article');
let hasText;
let follow;
let links = [];
let best;
let loading;

export function startLinks(wiki, onFollow) {
  hasText = Boolean(wiki.articleText);
  follow = onFollow;
  $('filter').oninput = () => {
    $('list').open = true;
    showList();
  };
  $('filter').onkeydown = event => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    $('list').open = true;
    $('links').querySelector('button')?.focus();
  };
  article.onclick = event => {
    const link = event.target.closest('a[href]');
    if (!link) return;
    event.preventDefault();
    if (link.dataset.title) return follow(link.dataset.title);
    const target = targetOf(link);
    if (!target.matches('a[href]')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
}

const targetOf = link => article.querySelector(`[id="${CSS.escape(link.dataset.anchor)}"]`);

/** The list works at once, and does not wait for the article. */
export function showLinks(title, legal) {
  links = legal.toSorted(new Intl.Collator(undefined, { numeric: true }).compare);
  best = undefined;
  $('filter').value = $('no-article').textContent = '';
  $('list').open = !hasText;
  showList();
  if (hasText) showArticle(title);
}

async function showArticle(title) {
  loading?.abort();
  const { signal } = (loading = new AbortController());
  article.inert = true;
  try {
    const { html, lang, dir } = await get('article', { title }, signal);
    // The server has cleaned this, and left every link without an address.
    Object.assign(article, { innerHTML: html, lang, dir, hidden: false, inert: false });
    const legal = new Set(links);
    for (const link of article.querySelectorAll('a')) {
      if (link.dataset.anchor ? targetOf(link) : legal.has(link.dataset.title)) link.href = '#';
      if (legal.has(link.dataset.title)) link.title = link.dataset.title;
    }
    if (document.activeElement === $('here')) $('game').scrollIntoView();
  } catch (failure) {
    if (signal.aborted) return;
    article.hidden = $('list').open = true;
    $('no-article').textContent = `The article did not load, so play from the list. ${failure.message}`;
  }
}

function showList() {
  const plain = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain($('filter').value.trim());
  // A title typed in full comes first, or it could stay behind the many that contain it.
  const rank = title => (title === best ? 0 : plain(title) === wanted ? 1 : 2);
  const matching = links.filter(title => plain(title).includes(wanted)).sort((a, b) => rank(a) - rank(b));
  $('links').replaceChildren(...matching.slice(0, MOST_SHOWN).map(title => element('li', {},
    element('button', { className: title === best ? 'best' : '', dir: 'auto', onclick: () => follow(title) }, title))));
  const shown = Math.min(matching.length, MOST_SHOWN);
  $('shown').textContent = `List of ${shown < links.length ? `${shown} of ` : ''}${count(links.length, 'link')}`
    + (matching.length > shown ? '. Use the filter to find the others.' : '');
}

/** Marks a link and moves the focus to it: in the article if it can be seen there, or else in the list. */
export function pointAt(title) {
  best = title;
  $('filter').value = '';
  showList();
  const inArticle = [...article.querySelectorAll('a[href]')].find(link => link.dataset.title === title && link.offsetParent && !article.inert);
  $('list').open = !inArticle;
  const link = inArticle ?? $('links').querySelector('.best');
  link?.classList.add('best');
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: 'center' });
}
