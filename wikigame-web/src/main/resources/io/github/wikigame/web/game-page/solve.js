// Finds the shortest paths. The form's fields are the page's address, and the route's parameters.
import { $, attempt, correcting, count, element, get, showMessage, showPicture } from './page.js';

const PLACES = { prose: 'in the text', template: 'in a template, such as an infobox or a navigation box', reference: 'in a reference' };
const CAVEATS = {
  confirmed: 'These links are on the live wiki now.',
  unconfirmed: 'The live wiki did not answer, so some of these links may be gone.',
};
const BANS_LOOKED_UP = 10;
const form = $('solve');
const folded = title => title.replaceAll('_', ' ').trim().toLowerCase();

export function startSolving(wiki, address) {
  form.hidden = false;
  $('own-rules').hidden = !wiki.ownRules;
  $('swap').onclick = swap;
  form.onsubmit = event => {
    event.preventDefault();
    const question = readForm();
    if (`?${question}` !== location.search) history.pushState(null, '', `?${question}`);
    solve(question, wiki);
  };
  onpopstate = () => location.reload();

  for (const field of form.querySelectorAll('[name]')) {
    if (field.type === 'checkbox') field.checked = address.get(field.name) === field.value;
    else field.value = address.getAll(field.name).join('\n');
    if (address.has(field.name) && $('rules').contains(field)) $('rules').open = true;
  }
  if (address.has('from') && address.has('to')) solve(readForm(), wiki);
  else $('from').focus();
}

function readForm() {
  return new URLSearchParams([...new FormData(form)].flatMap(([name, text]) =>
    text.split('\n').map(line => [name, line.trim()]).filter(([, line]) => line)));
}

/** An answer belongs to its direction, so one that is on show or on its way gives way to the other's. */
function swap() {
  [$('from').value, $('to').value] = [$('to').value, $('from').value];
  $('result').hidden = true;
  attempt(() => {});
  if (new URLSearchParams(location.search).has('from')) form.requestSubmit();
}

function solve(question, wiki) {
  const hasRules = [...$('rules').querySelectorAll('[name]')].some(field => question.has(field.name));
  $('result').hidden = true;
  attempt(async signal => {
    const { result, unknown } = await solveForgivingCase(question, signal);
    if (result.outcome !== 'found') {
      const pair = `from “${question.get('from')}” to “${question.get('to')}”`;
      const text = `No chain of links leads ${pair}${hasRules || wiki.ownRules ? ' under these rules' : ''}.`;
      return result.freshness === 'unconfirmed'
        ? showMessage('No path in the snapshot', `${text} The live wiki did not answer, and may have one by now.`)
        : showMessage('No path', text);
    }
    $('play-pair').textContent = hasRules ? 'Play this pair without your rules' : 'Play this pair';
    showResult(result);
    if (unknown.length) showUnknownBans(unknown);
    $('hops-note').textContent = wiki.pageText ? '' : 'This source has no page text, so it cannot tell where in a page a link is.';
    if (wiki.pageText) await findLinks(result.path, signal);
  }, correcting(form));
}

/** A ban that is one title in another case is corrected, in the form and the address too. Any others come back as unknown. */
async function solveForgivingCase(question, signal) {
  const result = await get('solve', question, signal);
  const bans = await Promise.all(result.missingBans.map(async (typed, i) => {
    // Without offers, the ban is still reported.
    const offers = i < BANS_LOOKED_UP ? await get('titles', { text: typed }, signal).then(found => found.titles, () => []) : [];
    const same = offers.filter(title => folded(title) === folded(typed));
    return { typed, offers, title: same.length === 1 ? same[0] : undefined };
  }));
  signal.throwIfAborted();
  if (!bans.some(ban => ban.title)) return { result, unknown: bans };

  const correct = line => bans.find(ban => ban.typed.trim() === line.trim())?.title ?? line;
  const corrected = new URLSearchParams([...question].map(([name, text]) => [name, name === 'avoid' ? correct(text) : text]));
  form.elements.avoid.value = form.elements.avoid.value.split('\n').map(correct).join('\n');
  history.replaceState(null, '', `?${corrected}`);
  const second = await get('solve', corrected, signal);
  return { result: second, unknown: second.missingBans.map(typed => bans.find(ban => ban.typed === typed) ?? { typed, offers: [] }) };
}

function showUnknownBans(bans) {
  const offers = bans.flatMap(({ typed, offers: titles }) =>
    titles.slice(0, 3).map(title => element('button', { onclick: () => correcting(form)(typed, title) }, title)));
  const names = bans.map(ban => `“${ban.typed}”`).join(', ');
  showMessage('Not avoided', `This wiki has nothing called ${names}, so the paths below ignore that.${offers.length ? ' Did you mean:' : ''}`, ...offers);
}

function showResult({ path, paths, clicks, count: total, svg, freshness }) {
  $('result').hidden = false;
  $('summary').textContent = `${count(clicks, 'click')} · ${count(BigInt(total), 'shortest path')}`;
  $('play-pair').href = `?${new URLSearchParams({ mode: 'play', from: path[0], to: path.at(-1) })}`;
  $('caveat').textContent = CAVEATS[freshness] ?? '';
  $('hops').replaceChildren(...path.slice(1).map((to, i) => hopItem({ from: path[i], to })));
  $('listed').textContent = paths.length < total ? `The first ${paths.length} paths as text` : 'All paths as text';
  $('paths').replaceChildren(...paths.map(each => element('li', {}, each.join(' → '))));
  showPicture($('paths-picture'), svg);
  $('summary').focus();
}

/** The path stays on show if its links cannot be found. */
async function findLinks(path, signal) {
  try {
    const { hops } = await get('explain', path.map(title => ['path', title]), signal);
    $('hops').replaceChildren(...hops.map(hopItem));
  } catch (failure) {
    if (!signal.aborted) $('hops-note').textContent = `Where to click is not known. ${failure.message}`;
  }
}

function hopItem({ from, to, place, label, section, context, url }) {
  const item = element('li', {}, from, ' → ', element('strong', {}, to));
  if (place) {
    const words = `Click ${label ? `“${label}”` : 'the link'} ${PLACES[place]}${section ? `, under “${section}”` : ''}`;
    item.append(element('p', { className: 'note' }, words, context ? `: “… ${context} …” ` : '. ',
      /^https?:/.test(url) ? element('a', { href: url, target: '_blank', rel: 'noopener' }, 'Show me') : ''));
  }
  return item;
}
