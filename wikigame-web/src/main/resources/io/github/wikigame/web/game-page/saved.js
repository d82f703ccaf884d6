// The browser keeps a game for each pair on each wiki, and all of its tabs share them.

const PREFIX = 'wikigame ';
const PAGE = new URL('.', location).pathname;
let wiki;
/** What this tab could not store, as when the browser blocks storage or it is full. */
const unsaved = new Map();

/**
 * Every click here was accepted. `titles` has the game's own `from`, `to` and `via`, which go with those clicks.
 * `hinted` names the places where a hint was taken, and `way` is set once the player has given up. A saved game also has the
 * player's rule as `back`, the wiki's `host`, its `page` and its `time`; those of 1.2.0 have not, and the wiki's name is in their key.
 */
export const NEW_GAME = { clicks: [], titles: null, hints: 0, hinted: [], way: null };

export const isSaved = () => !unsaved.size;

function stored() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

/** A wiki's name and source may change, so only another host, or another page of this site, means another wiki. */
function newest(wanted) {
  const entries = [...new Map([...stored(), ...unsaved])]
    .filter(([key, text]) => key.startsWith(PREFIX) && text.startsWith('{'))
    .map(([key, text]) => ({ key, value: JSON.parse(text) }))
    .filter(({ value }) => (!value.host || !wiki.host || value.host === wiki.host) && (value.page ?? PAGE) === PAGE)
    .filter(({ key, value }) => wanted(value, key));
  const rank = ({ key, value }) => value.time ?? Number(key.startsWith(PREFIX + wiki.name));
  return entries.sort((a, b) => rank(b) - rank(a))[0]?.value;
}

function write(suffix, value) {
  const key = `${PREFIX}@${wiki.host}${PAGE}${suffix}`;
  const text = JSON.stringify({ ...value, host: wiki.host, page: PAGE, time: Date.now() });
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Returns the pair that was played last. */
export function openSavedGames(served) {
  wiki = served;
  return newest((value, key) => !key.endsWith(']'));
}

export const load = ({ from, to }) => ({ from, to, ...NEW_GAME, ...newest(game => game.clicks && game.from === from && game.to === to) });
export const save = game => write(` ${JSON.stringify([game.from, game.to])}`, game);
export const noteLastPlayed = ({ from, to }) => write('', { from, to });
