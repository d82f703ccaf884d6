// Finds the shortest paths. The form's fields are the page's address, and the route's parameters.
import { $, attempt, correcting, count, element, get, showMessage, showPicture } from './page.js';

const PLACES = { prose: 'in the text', template: 'in a template, such as an infobox or a navigation box', reference: 'in a reference' };
const form = $('solve');

export function startSolving(wiki, address) {
  form.hidden = false;
  $('own-rules').hidden = !wiki.ownRules;
  $('swap').onclick = () => ([$('from').value, $('to').value] = [$('to').value, $('from').value]);
  form.onsubmit = event => {
    event.preventDefault();
    const question = new URLSearchParams([...new FormData(form)].flatMap(([name, text]) =>
      text.split('\n').map(line => [name, line.trim()]).filter(([, line]) => line)));
    if (`?${question}` !== location.search) history.pushState(null, '', `?${question}`);
    solve(question, wiki);
  };
  onpopstate = () => location.reload();

  for (const field of form.querySelectorAll('[name]')) {
    if (field.type === 'checkbox') field.checked = address.get(field.name) === field.value;
    else field.value = address.getAll(field.name).join('\n');
    if (address.has(field.name) && $('rules').contains(field)) $('rules').open = true;
  }
  if (address.has('from') && address.has('to')) solve(address, wiki);
  else $('from').focus();
}

function solve(question, wiki) {
  const hasRules = [...$('rules').querySelectorAll('[name]')].some(field => question.has(field.name));
  $('result').hidden = true;
  attempt(async signal => {
    const result = await get('solve', question, signal);
    if (result.outcome !== 'found') {
      const pair = `from “${question.get('from')}” to “${question.get('to')}”`;
      return showMessage('No path', `No chain of links leads ${pair}${hasRules || wiki.ownRules ? ' under these rules' : ''}.`);
    }
    $('play-pair').textContent = hasRules ? 'Play this pair without your rules' : 'Play this pair';
    showResult(result);
    $('hops-note').textContent = wiki.pageText ? '' : 'This source has no page text, so it cannot tell where in a page a link is.';
    if (wiki.pageText) await findLinks(result.path, signal);
  }, correcting(form));
}

function showResult({ path, paths, clicks, count: total, svg, missingBans, freshness }) {
  $('result').hidden = false;
  $('summary').textContent = `${count(clicks, 'click')} · ${count(BigInt(total), 'shortest path')}`;
  $('play-pair').href = `?${new URLSearchParams({ mode: 'play', from: path[0], to: path.at(-1) })}`;
  $('caveat').textContent = [
    missingBans.length ? `Not on this wiki, so not avoided: ${missingBans.join(' | ')}.` : '',
    freshness === 'confirmed' ? 'Checked on the live wiki just now.' : '',
    freshness === 'unconfirmed' ? 'The live wiki did not answer, so some of these links may be gone.' : '',
  ].join(' ').trim();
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
