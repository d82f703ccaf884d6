// The wiki's own text: the article that the player is on, and the first sentences of the goal.
import { $, element, get } from './page.js';

const article = $('article');
let loading;
let goal;

/** Takes what to do on a click to another article, and before a jump within this one. */
export function startArticles(follow, beforeJump) {
  article.onauxclick = event => event.target.closest('a[href]') && event.preventDefault();
  article.onclick = event => {
    const link = event.target.closest('a[href]');
    if (!link) return;
    event.preventDefault();
    // A player who asks for another tab does not mean to move.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.dataset.title) return follow(link.dataset.title);
    beforeJump();
    const target = targetOf(link);
    if (!target.matches('a[href]')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
}

const targetOf = link => article.querySelector(`[id="${CSS.escape(link.dataset.anchor)}"]`);

export const linkInArticle = title =>
  [...article.querySelectorAll('a[href]')].find(link => link.dataset.title === title && link.offsetParent && !article.inert);

export async function showArticle(title, legal) {
  loading?.abort();
  const { signal } = (loading = new AbortController());
  article.inert = true;
  $('no-article').textContent = 'Loading the article…';
  try {
    const page = await get('article', { title }, signal);
    // The server has cleaned this, and left every link without an address.
    Object.assign(article, { innerHTML: page.html, lang: page.lang, dir: page.dir, hidden: false, inert: false });
    for (const link of article.querySelectorAll('a')) {
      if (link.dataset.anchor ? targetOf(link) : legal.has(link.dataset.title)) link.setAttribute('href', '#');
      if (legal.has(link.dataset.title)) link.title = link.dataset.title;
    }
    for (const filled of article.querySelectorAll('[data-fill]')) {
      // Behind words a colour is only a tint, so that they stay readable.
      const { fill } = filled.dataset;
      filled.style.backgroundColor = filled.textContent.trim() ? `color-mix(in srgb, ${fill} 35%, white)` : fill;
    }
    $('credit').replaceChildren(...creditOf(page));
    $('no-article').textContent = '';
    if (document.activeElement === $('here')) $('game').scrollIntoView();
  } catch (failure) {
    if (signal.aborted) return;
    article.hidden = $('list').open = true;
    $('credit').replaceChildren();
    $('no-article').textContent = `The article did not load, so play from the list. ${failure.message}`;
  }
}

/** The game works without this, so a failure only means another try at the next move. */
export async function describeGoal(title) {
  if (title === goal) return;
  goal = title;
  $('about-goal').hidden = true;
  const page = await get('article', { title }).catch(() => {});
  if (title !== goal) return;
  if (!page) return (goal = undefined);
  const { content } = element('template', { innerHTML: page.html });
  content.querySelectorAll('table, figure, img, .infobox, .sidebar, .thumb, .hatnote, .reference').forEach(part => part.remove());
  const lead = [...content.querySelectorAll('p')].find(paragraph => paragraph.textContent.trim());
  if (!lead) return;
  [lead, ...lead.querySelectorAll('[id]')].forEach(part => part.removeAttribute('id'));
  $('about-goal').replaceChildren(Object.assign(lead, { lang: page.lang, dir: page.dir }), element('small', {}, ...creditOf(page)));
  $('about-goal').hidden = false;
}

function creditOf({ title, url, licence }) {
  const linked = (text, href) => element('bdi', {}, href ? element('a', { href, target: '_blank', rel: 'noopener' }, text) : text);
  return ['Source: ', linked(title, url), ...(licence ? [' · Licence: ', linked(licence.name || licence.url, licence.url)] : [])];
}
