// A player's game. The browser keeps the two titles and the clicks, and the server judges each new one.
import { $, attempt, correcting, count, element, get, showMessage, showPicture } from './page.js';

const MOST_SHOWN = 300;
const ownPair = $('own-pair').querySelector('form');
let storageKey;
let game;
let links = [];
let best = [];

export function startPlaying(wiki, address) {
  storageKey = `wikigame ${wiki.name}`;
  $('setup').hidden = false;
  $('puzzles').hidden = !wiki.puzzles;
  $('no-puzzles').hidden = wiki.puzzles;
  $('own-pair').open = !wiki.puzzles;
  $('required').textContent = wiki.via.length ? `by way of ${wiki.via.join(', then ')}` : '';
  $('today').onclick = () => startPuzzle({});
  $('new-puzzle').onclick = () => startPuzzle({ clicks: $('length').value });
  $('restart').onclick = $('again').onclick = () => attempt(signal => begin(game, signal));
  $('hint').onclick = () => attempt(hint);
  $('filter').oninput = showLinks;
  $('filter').onkeydown = event => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    $('links').querySelector('button')?.focus();
  };
  ownPair.onsubmit = event => {
    event.preventDefault();
    attempt(signal => begin(Object.fromEntries(new FormData(ownPair)), signal), correcting(ownPair));
  };

  const saved = JSON.parse(localStorage.getItem(storageKey));
  const pair = address.has('from') ? { from: address.get('from'), to: address.get('to') ?? '' } : saved;
  if (pair) attempt(signal => (saved?.from === pair.from && saved.to === pair.to ? judge(saved, signal) : begin(pair, signal)));
}

function startPuzzle(parameters) {
  attempt(async signal => begin(await get('puzzle', parameters, signal), signal));
}

function begin({ from, to }, signal) {
  return judge({ from, to, clicks: [], hints: 0 }, signal);
}

const parametersOf = ({ from, to, clicks }) => [['from', from], ['to', to], ...clicks.map(title => ['click', title])];

/** A move counts only once the server has called it legal. */
async function judge(next, signal) {
  const verdict = await get('play', parametersOf(next), signal);
  game = { ...next, clicks: verdict.path.slice(1) };
  save();
  history.replaceState(null, '', `?${new URLSearchParams({ mode: 'play', from: game.from, to: game.to })}`);
  if (verdict.foul) showMessage('That click does not count', verdict.foul.message);
  $('own-pair').open = false;
  $('game').hidden = false;
  $('moving').hidden = verdict.finished;
  $('finished').hidden = !verdict.finished;
  $('target').textContent = game.to;
  $('trail').replaceChildren(...verdict.path.map(title => element('li', {}, title)));
  if (verdict.finished) showScore(verdict);
  else showPage(verdict);
  $('here').focus();
}

function save() {
  localStorage.setItem(storageKey, JSON.stringify(game));
  $('counter').textContent = count(game.clicks.length, 'click') + (game.hints ? ` · ${count(game.hints, 'hint')}` : '');
}

function showPage(verdict) {
  $('here').textContent = `You are on ${verdict.path.at(-1)}`;
  $('advice').textContent = verdict.clicksLeft === undefined ? 'No path leads from here to the goal. Start again, or choose another game.' : '';
  $('filter').value = '';
  links = verdict.links.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  best = [];
  showLinks();
}

function showLinks() {
  const plain = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain($('filter').value.trim());
  const matching = [...new Set([...best, ...links])].filter(title => plain(title).includes(wanted));
  $('links').replaceChildren(...matching.slice(0, MOST_SHOWN).map(title => element('li', {}, element('button', {
    className: best.includes(title) ? 'best' : '',
    onclick: () => attempt(signal => judge({ ...game, clicks: [...game.clicks, title] }, signal)),
  }, title))));
  const shown = Math.min(matching.length, MOST_SHOWN);
  $('shown').textContent = (shown < links.length ? `${shown} of ` : '') + count(links.length, 'link')
    + (matching.length > shown ? '. Use the filter to find the others.' : '');
}

async function hint(signal) {
  const { titles } = await get('hint', [...parametersOf(game), ['one', 1]], signal);
  if (!titles.length) return;
  game.hints += best.length ? 0 : 1;
  save();
  best = titles.slice(0, 1);
  $('advice').textContent = `“${best[0]}” is on a shortest way to the goal.`;
  $('filter').value = '';
  showLinks();
  $('links').querySelector('button').focus();
}

function showScore({ score, svg }) {
  $('here').textContent = score.extraClicks ? `You made it in ${count(score.clicks, 'click')}` : `A perfect game: ${count(score.clicks, 'click')}`;
  $('score').textContent = `${score.extraClicks ? `The shortest path takes ${score.fewestClicks}.` : 'No path is shorter.'} Your route is drawn in orange.`;
  showPicture($('route-picture'), svg);
}
