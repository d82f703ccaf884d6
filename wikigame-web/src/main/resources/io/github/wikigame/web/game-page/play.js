// A player's game. The browser keeps the two titles and the clicks, and the server judges each new one.
import { describeGoal, showArticle, startArticles } from './article.js';
import { pointAt, showLinks, startLinks } from './links.js';
import { $, attempt, correcting, count, element, get, routeOf, showPicture } from './page.js';
import { NEW_GAME, isSaved, load, noteLastPlayed, openSavedGames, save } from './saved.js';

const BACK = '<';
const ownPair = $('own-pair').querySelector('form');
let wiki;
let game;
let verdict;
/** Ends when the player's actions so far have. */
let actions = Promise.resolve();
/** Whether the history rests on a jump within the article, and whether the player is leaving the game through it. */
let hasJumped = history.state?.jumped;
let isLeaving;
/** The saved game as this tab last read or wrote it. */
let seen;

export function startPlaying(served, address) {
  wiki = served;
  $('setup').hidden = false;
  $('puzzles').hidden = !wiki.puzzles;
  $('no-puzzles').hidden = wiki.puzzles;
  $('own-pair').open = !wiki.puzzles;
  $('required').textContent = wiki.via.length ? `by way of ${wiki.via.join(', then ')}` : '';
  $('back-rule').disabled = wiki.backFixed;
  if (wiki.backFixed) $('back-rule').value = wiki.back;

  $('today').onclick = () => startPuzzle({});
  $('new-puzzle').onclick = () => startPuzzle({ clicks: $('length').value });
  $('back-rule').onchange = changeBackRule;
  $('again').onclick = restart;
  $('restart').onclick = () => confirm('Start again? Your clicks so far will be lost.') && restart();
  $('back').onclick = () => move(BACK);
  $('hint').onclick = hint;
  $('give-up').onclick = () => confirm('Give up, and see a shortest way?')
    && play(async signal => !isOver() && { way: (await ask('hint', game, signal, ['way', 1])).titles });
  ownPair.onsubmit = event => {
    event.preventDefault();
    inTurn(signal => open(Object.fromEntries(new FormData(ownPair)), signal), correcting(ownPair));
  };
  startLinks(follow);
  startArticles(follow, noteJump);
  document.addEventListener('click', ignoreDoubleClick, true);
  onpopstate = followHistory;
  onstorage = onpageshow = () => {
    isLeaving = false;
    if (game && changedElsewhere()) inTurn(signal => open(game, signal));
  };

  const last = openSavedGames(wiki);
  if (pairInAddress()) inTurn(signal => open(pairInAddress(), signal));
  else if (last) inTurn(signal => resume(last, signal));
}

/** Each action waits for the one before, which it would otherwise cancel. */
function inTurn(work, correctTitle) {
  actions = actions.then(() => attempt(work, correctTitle));
}

/** A game of unknown origin may be of another wiki that was once served at this address. */
async function resume(pair, signal) {
  const isOfThisWiki = (pair.host && pair.host === wiki.host)
    || await judge({ from: pair.from, to: pair.to, ...NEW_GAME }, signal).then(() => true, failure => failure.error !== 'missing');
  if (!isOfThisWiki) return;
  history.replaceState(null, '', addressOf(pair));
  await open(pair, signal);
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
 * A jump within the article, as to a footnote, has an entry too, and Back from there only scrolls.
 */
function followHistory({ state }) {
  const pair = pairInAddress();
  const hadJumped = hasJumped;
  hasJumped = state?.jumped;
  if (!game || !isInAddress(game)) {
    game = undefined;
    $('game').hidden = true;
    isLeaving = false;
    inTurn(signal => pair && open(pair, signal));
  } else if (isLeaving) {
    history.back();
  } else if (!hadJumped && !hasJumped && !state?.moved) {
    isLeaving = !hasPageBehind();
    if (isLeaving) return history.back();
    history.forward();
    if (verdict.canGoBack) move(BACK);
    else $('advice').textContent = 'This game does not allow going back. Play on, start again or give up.';
  }
}

function noteJump() {
  hasJumped = true;
  history.pushState({ jumped: true }, '');
}

const backRuleOf = state => (wiki.backFixed ? wiki.back : (state.back ?? $('back-rule').value));
const restart = () => play(() => ({ ...NEW_GAME, back: $('back-rule').value }));

/** Another rule would change the count of the clicks that were made. */
function changeBackRule() {
  if (game?.clicks.length) $('advice').textContent = 'That rule applies when you start again, or start another game.';
  else if (game) play(() => !game.clicks.length && { back: $('back-rule').value });
}

/** The server takes the game's clicks on trust, and judges only one that comes among the further parameters. */
function ask(route, { clicks, titles, ...typed }, signal, ...more) {
  const { from, to, via = [] } = titles ?? typed;
  return get(route, [['from', from], ['to', to], ['back', backRuleOf(typed)], ...via.map(title => ['via', title]),
    ['judged', clicks.length], ...clicks.map(title => ['click', title]), ...more], signal);
}

const judge = (state, signal, ...more) => ask('play', state, signal, ['review', state.way ? 1 : 0], ...more);

function startPuzzle(parameters) {
  inTurn(async signal => open(await get('puzzle', parameters, signal), signal));
}

/** Takes up a pair's game where it was left. */
async function open(pair, signal) {
  const saved = load(pair);
  const answer = await judge(saved, signal);
  seen = JSON.stringify(saved);
  $('back-rule').value = backRuleOf(saved);
  if (!isInAddress(pair)) history.pushState(null, '', addressOf(pair));
  show(saved, answer);
  if (saved.clicks.length && !(saved.time && saved.titles) && !changedElsewhere()) keep();
  noteLastPlayed(pair);
  $('unsaved').hidden = isSaved();
}

const move = title => play(() => !isOver() && {}, ['click', title]);

/** A link belongs to the page that showed it, which an earlier click may have left by its turn. */
function follow(title) {
  const clicked = verdict;
  play(() => verdict.trail.join('|') === clicked.trail.join('|') && !isOver() && {}, ['click', title]);
}

/** Takes what gives the change, or nothing if it comes too late. A change counts only once the server has judged it. */
function play(change, ...more) {
  inTurn(async signal => {
    const changed = game && (await change(signal));
    if (!changed) return;
    const next = { ...game, back: backRuleOf(game), ...changed };
    const answer = await judge(next, signal, ...more);
    if (changedElsewhere()) return catchUp(signal);
    show(next, answer);
    keep();
  });
}

function hint() {
  inTurn(async signal => {
    if (!game || isOver()) return;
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
  $('unsaved').hidden = isSaved();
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
  if (hasJumped) history.replaceState(null, '');
  hasJumped = isLeaving = false;
  if (hasPageBehind() && !history.state?.moved) history.pushState({ moved: true }, '');
  $('own-pair').open = false;
  $('game').hidden = false;
  $('moving').hidden = $('actions').hidden = isOver();
  $('finished').hidden = !isOver();
  $('back').hidden = backRuleOf(game) === 'forbid';
  $('back').disabled = !verdict.canGoBack;
  $('target').textContent = to;
  if (wiki.articleText) describeGoal(to);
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
  // The list works at once, and does not wait for the article.
  showLinks(verdict.links);
  $('list').open = !wiki.articleText;
  if (wiki.articleText) showArticle(verdict.path.at(-1), new Set(verdict.links));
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
    $('score').replaceChildren(...(game.way.length
      ? [`The goal was ${count(game.way.length, 'click')} away: `, ...routeOf([path.at(-1), ...game.way])]
      : [`No path leads from “${path.at(-1)}” to the goal.`]));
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
