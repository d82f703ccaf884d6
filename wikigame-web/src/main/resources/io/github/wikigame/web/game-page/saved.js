// The browser keeps a game for each pair on each wiki, and all of its tabs share them.

let wikiKey;
const keyOf = ({ from, to }) => `${wikiKey} ${JSON.stringify([from, to])}`;
const read = key => JSON.parse(localStorage.getItem(key));

/**
 * Every click here was accepted. `titles` has the game's own `from`, `to` and `via`, which go with those clicks.
 * `hinted` names the places where a hint was taken, and `way` is set once the player has given up.
 */
export const NEW_GAME = { clicks: [], titles: null, hints: 0, hinted: [], way: null };

/** Returns the pair that was played last. The key has no time in it, so that games outlast a snapshot. */
export function openSavedGames(wiki) {
  wikiKey = `wikigame ${wiki.name}`;
  const last = read(wikiKey);
  // Earlier releases kept their one game here.
  if (last?.clicks) save(last);
  if (last) noteLastPlayed(last);
  return last;
}

export const load = ({ from, to }) => ({ from, to, ...NEW_GAME, ...read(keyOf({ from, to })) });
export const save = game => localStorage.setItem(keyOf(game), JSON.stringify(game));
export const noteLastPlayed = ({ from, to }) => localStorage.setItem(wikiKey, JSON.stringify({ from, to }));
