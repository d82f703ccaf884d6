// A player's game. The browser keeps the two titles and the clicks, and the server judges each new one.
import { pointAt, showLinks, startLinks } from './links.js';
import { $, attempt, correcting, count, element, get, showMessage, showPicture } from './page.js';
import { NEW_GAME, load, noteLastPlayed, openSavedGames, save } from './saved.js';

const BACK = '<';
const BACK_RULES = { free: 'Going back is free, but the click that it undoes still counts.', count: 'Going back costs a click.' };
const ownPair = $('own-pair').querySelector('form');
let game;
let verdict;
/** The saved game as this tab last read or wrote it. */
let seen;

export function startPlaying(wiki, address) {
  $('setup').hidden = false;
  $('puzzles').hidden = !wiki.puzzles;
  $('no-puzzles').hidden = wiki.puzzles;
  $('own-pair').open = !wiki.puzzles;
  $('required').textContent = wiki.via.length ? `by way of ${wiki.via.join(', then ')}` : '';
  $('back').hidden = !BACK_RULES[wiki.back];
  $('back-rule').textContent = BACK_RULES[wiki.back] ?? 'There is no going back.';

  $('today').onclick = () => startPuzzle({});
  $('new-puzzle').onclick = () => startPuzzle({ clicks: $('length').value });
  $('restart').onclick = $('again').onclick = () => play(() => NEW_GAME);
  $('back').onclick = () => move(BACK);
  $('hint').onclick = hint;
  $('give-up').onclick = () => play(async signal => ({ way: (await ask('hint', game, signal, ['way', 1])).titles }));
  ownPair.onsubmit = event => {
    event.preventDefault();
    attempt(signal => open(Object.fromEntries(new FormData(ownPair)), signal), correcting(ownPair));
  };
  startLinks(wiki, move);
  document.addEventListener('click', ignoreDoubleClick, true);
  onpopstate = followHistory;
  onstorage = onpageshow = () => game && changedElsewhere() && attempt(signal => open(game, signal));

  const last = openSavedGames(wiki);
  if (!address.has('from') && last) history.replaceState(null, '', addressOf(last));
  if (pairInAddress()) attempt(signal => open(pairInAddress(), signal));
}

/** The second half of a double click would land on the next page. */
function ignoreDoubleClick(event) {
  if (event.detail < 2 || !event.target.closest('a, button')) return;
  event.preventDefault();
  event.stopPropagation();
}

const addressOf = ({ from, to }) => `?${new URLSearchParams({ mode: 'play', from, to })}`;
const isInAddress = pair => addressOf(pair) === addressOf(pairInAddress() ?? {});
const changedElsewhere = () => JSON.stringify(load(game)) !== seen;
const isOver = () => verdict.finished || Boolean(game.way);
const hasPageBehind = () => !isOver() && game.clicks.length > 2 * game.clicks.filter(title => title === BACK).length;

function pairInAddress() {
  const address = new URLSearchParams(location.search);
  return address.has('from') ? { from: address.get('from'), to: address.get('to') ?? '' } : null;
}

/**
 * A game has two entries in the history, and rests on the second once the player has moved. So the browser's
 * Back button reaches the first, which counts as going back a page. At the start or the end it leaves the game.
 */
function followHistory({ state }) {
  const pair = pairInAddress();
  if (!game || !isInAddress(game)) {
    game = undefined;
    $('game').hidden = true;
    attempt(signal => pair && open(pair, signal));
  } else if (!state?.moved) {
    if (!hasPageBehind()) return history.back();
    history.forward();
    if (verdict.canGoBack) move(BACK);
    else $('advice').textContent = 'This server does not allow going back. Play on, start again or give up.';
  }
}

/** The server takes the game's clicks on trust, and judges only one that comes among the further parameters. */
function ask(route, { clicks, titles, ...typed }, signal, ...more) {
  const { from, to, via = [] } = titles ?? typed;
  return get(route, [['from', from], ['to', to], ...via.map(title => ['via', title]),
    ['judged', clicks.length], ...clicks.map(title => ['click', title]), ...more], signal);
}

const judge = (state, signal, ...more) => ask('play', state, signal, ['review', state.way ? 1 : 0], ...more);

function startPuzzle(parameters) {
  attempt(async signal => open(await get('puzzle', parameters, signal), signal));
}

/** Takes up a pair's game where it was left. */
async function open(pair, signal) {
  const saved = load(pair);
  const answer = await judge(saved, signal);
  seen = JSON.stringify(saved);
  noteLastPlayed(pair);
  if (!isInAddress(pair)) history.pushState(null, '', addressOf(pair));
  show(saved, answer);
  if (saved.clicks.length && !saved.titles && !changedElsewhere()) keep();
}

const move = title => play(() => ({}), ['click', title]);

/** A change counts only once the server has judged it. */
function play(change, ...more) {
  attempt(async signal => {
    const next = { ...game, ...(await change(signal)) };
    const answer = await judge(next, signal, ...more);
    if (changedElsewhere()) return catchUp(signal);
    show(next, answer);
    keep();
  });
}

function hint() {
  attempt(async signal => {
    const [title] = (await ask('hint', game, signal, ['one', 1])).titles;
    if (changedElsewhere()) return catchUp(signal);
    if (!title) return;
    // The same page can need another hint after a required visit, and is then another distance away.
    const place = `${verdict.clicksLeft} ${verdict.path.at(-1)}`;
    if (!game.hinted.includes(place)) game = { ...game, hints: game.hints + 1, hinted: [...game.hinted, place] };
    keep();
    showCounter();
    $('advice').textContent = `“${title}” is on a shortest way to the goal.`;
    pointAt(title);
  });
}

function keep() {
  save(game);
  seen = JSON.stringify(load(game));
}

async function catchUp(signal) {
  await open(game, signal);
  $('advice').textContent = 'This game went on in another tab. This is where it stands now.';
}

function show(next, answer) {
  verdict = answer;
  const { from, to, via, trail } = answer;
  // An answer may add to a game, but never takes a click away.
  game = trail.length > next.clicks.length ? { ...next, clicks: trail.slice(1), titles: { from, to, via } } : next;
  if (hasPageBehind() && !history.state?.moved) history.pushState({ moved: true }, '');
  $('own-pair').open = false;
  $('game').hidden = false;
  $('moving').hidden = $('actions').hidden = isOver();
  $('finished').hidden = !isOver();
  $('back').disabled = !verdict.canGoBack;
  $('target').textContent = to;
  $('trail').replaceChildren(...verdict.path.map((title, i) =>
    element('li', { className: verdict.trail[i] === BACK ? 'back' : '' }, element('bdi', {}, title))));
  $('advice').textContent = '';
  showCounter();
  if (isOver()) showEnd();
  else showPage();
  $('here').focus({ preventScroll: true });
  $('game').scrollIntoView();
  if (verdict.foul) $('advice').textContent = `That click does not count. ${verdict.foul.message}`;
}

function showCounter() {
  $('counter').textContent = count(verdict.clicks, 'click') + (game.hints ? ` · ${count(game.hints, 'hint')}` : '');
}

function showPage() {
  $('here').replaceChildren(element('small', {}, 'You are on '), element('bdi', {}, verdict.path.at(-1)));
  if (verdict.clicksLeft === undefined) {
    $('advice').textContent = `No path leads from here to the goal. ${verdict.canGoBack ? 'Go back' : 'Start again'}, or choose another game.`;
  }
  showLinks(verdict.path.at(-1), verdict.links);
}

function showEnd() {
  const { finished, score, svg, path, moves, clicks } = verdict;
  $('review').replaceChildren(...moves.map(reviewOf));
  $('route-picture').hidden = !svg;
  if (svg) showPicture($('route-picture'), svg);
  if (finished) {
    $('here').textContent = `${score?.extraClicks === 0 ? 'A perfect game:' : 'You made it in'} ${count(clicks, 'click')}`;
    const comparison = !score ? 'The shortest path is not known just now.'
      : score.extraClicks ? `The shortest path takes ${score.fewestClicks}.` : 'No path is shorter.';
    $('score').textContent = comparison + (svg ? ' Your route is drawn in orange.' : '');
  } else {
    $('here').textContent = `You gave up after ${count(clicks, 'click')}`;
    $('score').textContent = game.way.length
      ? `The goal was ${count(game.way.length, 'click')} away: ${[path.at(-1), ...game.way].join(' → ')}`
      : `No path leads from “${path.at(-1)}” to the goal.`;
  }
}

/** Only a move that was measured has `closer`. */
function reviewOf({ title, back, closer, regret, clicksLeft }) {
  const [className, words] =
    closer === undefined ? ['', '']
    : clicksLeft === undefined ? ['lost', 'no way to the goal']
    : regret === undefined ? ['', 'out of the dead end']
    : regret > 0 ? ['lost', `lost ${count(regret, 'click')}`]
    : regret < 0 ? ['', `won back ${count(-regret, 'click')}`]
    : ['', back ? 'lost nothing' : 'a best click'];
  return element('li', { className }, back ? 'Back to ' : '', element('bdi', {}, title), ' ', element('span', {}, words));
}
