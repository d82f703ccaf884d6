// The list of the legal clicks on the page that the player is on.
import { linkInArticle } from './article.js';
import { $, count, element } from './page.js';

const MOST_SHOWN = 300;
let follow;
let links = [];
let best;

export function startLinks(onFollow) {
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
}

export function showLinks(legal) {
  links = legal.toSorted(new Intl.Collator(undefined, { numeric: true }).compare);
  best = undefined;
  $('filter').value = '';
  showList();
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
  const inArticle = linkInArticle(title);
  $('list').open = !inArticle;
  const link = inArticle ?? $('links').querySelector('.best');
  link?.classList.add('best');
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: 'center' });
}
