// Finds the shortest paths. The form's fields are the page's address, and the route's parameters.
import { $, attempt, correcting, count, element, get, routeOf, showMessage, showPicture } from './page.js';

const PLACES = { prose: 'in the text', template: 'in a template, such as an infobox or a navigation box', reference: 'in a reference' };
const CAVEATS = {
  confirmed: 'These links are on the live wiki now.',
  unconfirmed: 'The live wiki did not answer, so some of these links may be gone.',
};
const CATEGORY = 'Category:';
const form = $('solve');
const folded = title => title.replaceAll('_', ' ').trim().toLowerCase();

export function startSolving(wiki, address) {
  form.hidden = false;
  $('own-rules').hidden = !wiki.ownRules;
  $('swap').onclick = swap;
  $('rules').addEventListener('toggle', hideUnsupportedRules, { once: true });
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

/** One that is filled in stays, so that it can be cleared. If the source cannot be asked, a search refuses the rule. */
async function hideUnsupportedRules() {
  const { unsupported = [] } = await get('rules').catch(() => ({}));
  for (const name of unsupported) form.elements[name].closest('label').hidden = !readForm().has(name);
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
    const ignored = ignoredBans(unknown, result.bannedEnds);
    if (result.outcome !== 'found') return showNoPath(result, hasRules || wiki.ownRules, ignored);
    $('play-pair').textContent = hasRules ? 'Play this pair without your rules' : 'Play this pair';
    if (ignored.length) showMessage('Not avoided', 'The paths below ignore some of your bans.', ...ignored);
    $('summary').textContent = `${count(result.clicks, 'click')} · counting the paths…`;
    $('result').hidden = false;
    $('all-paths').hidden = true;
    $('summary').focus();
    await showPath(result, wiki, signal);
    await countPaths(question, result, wiki, signal);
  }, correcting(form));
}

function showNoPath({ freshness }, hasRules, ignored) {
  const text = `No chain of links leads from “${$('from').value}” to “${$('to').value}”${hasRules ? ' under these rules' : ''}.`;
  if (freshness !== 'unconfirmed') showMessage('No path', text, ...ignored);
  else showMessage('No path in the snapshot', `${text} The live wiki did not answer, and may have one by now.`, ...ignored);
}

/** Finds one path. A ban that is one title in another case is corrected, in the question, the form and the address. */
async function solveForgivingCase(question, signal) {
  const result = await get('solve', [...question, ['one', 1]], signal);
  const bans = [];
  for (const typed of result.missingBans) {
    // Without offers, the ban is still reported.
    const offers = typed.startsWith(CATEGORY) ? [] : await get('titles', { text: typed }, signal).then(found => found.titles, () => []);
    const same = offers.filter(title => folded(title) === folded(typed));
    bans.push({ typed, offers, title: same.length === 1 ? same[0] : undefined });
  }
  signal.throwIfAborted();
  if (!bans.some(ban => ban.title)) return { result, unknown: bans };

  const corrected = question.getAll('avoid').map(line => bans.find(ban => ban.typed.trim() === line)?.title ?? line);
  question.delete('avoid');
  corrected.forEach(title => question.append('avoid', title));
  form.elements.avoid.value = corrected.join('\n');
  history.replaceState(null, '', `?${question}`);
  const second = await get('solve', [...question, ['one', 1]], signal);
  return { result: second, unknown: second.missingBans.map(typed => bans.find(ban => ban.typed === typed) ?? { typed, offers: [] }) };
}

/** Returns a paragraph for each ban that has no effect. */
function ignoredBans(unknown, ends = []) {
  const offer = (typed, title) => element('button', { onclick: () => correcting(form)(typed, title) }, title);
  return [
    ...unknown.map(({ typed, offers }) => element('p', {}, typed.startsWith(CATEGORY)
      ? `No article is in “${typed}”. Check its spelling and its capital letters.`
      : `This wiki has nothing called “${typed}”.${offers.length ? ' Did you mean: ' : ''}`, ...offers.slice(0, 3).map(title => offer(typed, title)))),
    ...ends.map(title => element('p', {}, `“${title}” is the start or the goal, so it cannot be avoided.`)),
  ];
}

async function showPath({ path, freshness }, wiki, signal) {
  $('play-pair').href = `?${new URLSearchParams({ mode: 'play', from: path[0], to: path.at(-1) })}`;
  $('caveat').textContent = CAVEATS[freshness] ?? '';
  $('hops').replaceChildren(...path.slice(1).map((to, i) => hopItem({ from: path[i], to })));
  $('hops-note').textContent = wiki.pageText ? '' : 'This source has no page text, so it cannot tell where in a page a link is.';
  if (wiki.pageText) await findLinks(path, signal);
}

/** On a live wiki this takes several times the requests of one path, which stays on show if it fails. */
async function countPaths(question, first, wiki, signal) {
  const all = await get('solve', [...question, ...first.path.map(title => ['path', title])], signal).catch(failure => {
    $('summary').textContent = `${count(first.clicks, 'click')} · paths not counted`;
    throw failure;
  });
  // The wiki may have changed in between.
  if (all.outcome !== 'found') {
    $('result').hidden = true;
    return showNoPath(all, false, []);
  }
  $('summary').textContent = `${count(all.clicks, 'click')} · ${count(BigInt(all.count), 'shortest path')}`;
  $('listed').textContent = all.paths.length < all.count ? `The first ${all.paths.length} paths as text` : 'All paths as text';
  $('paths').replaceChildren(...all.paths.map(each => element('li', {}, ...routeOf(each))));
  $('all-paths').hidden = false;
  showPicture($('paths-picture'), all.svg);
  if (all.path.join('|') !== first.path.join('|')) await showPath(all, wiki, signal);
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
  const item = element('li', {}, element('bdi', {}, from), ' → ', element('strong', { dir: 'auto' }, to));
  if (place) {
    const words = `Click ${label ? `“${label}”` : 'the link'} ${PLACES[place]}${section ? `, under “${section}”` : ''}`;
    item.append(element('p', { className: 'note' }, words, context ? `: “… ${context} …” ` : '. ',
      /^https?:/.test(url) ? element('a', { href: url, target: '_blank', rel: 'noopener' }, 'Show me') : ''));
  }
  return item;
}
