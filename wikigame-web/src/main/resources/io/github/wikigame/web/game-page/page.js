// What both modes share: the server's routes, messages, pictures and the title boxes.

const HEADINGS = {
  missing: 'Unknown title',
  limit: 'Limit reached',
  failed: 'The source failed',
  unsupported: 'Not on this wiki',
  busy: 'The server is busy',
  'no-puzzle': 'No such puzzle',
  offline: 'No connection',
};

export const $ = id => document.getElementById(id);

/** Strings among the children become text, so no title is ever read as HTML. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${Number(number) === 1 ? '' : 's'}`;

/** Each title is isolated, since right-to-left ones would otherwise swap places around the arrows. */
export const routeOf = titles => titles.flatMap((title, i) => [i ? ' → ' : '', element('bdi', {}, title)]);

/** Asks a route. Lines of progress may come before the answer, which is thrown if it is a refusal. */
export async function get(route, parameters, signal) {
  try {
    const response = await fetch(`api/${route}?${new URLSearchParams(parameters)}`, {
      signal,
      headers: { Accept: 'application/x-ndjson' },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = '', part; !(part = await reader.read()).done; ) {
      const lines = (text + part.value).split('\n');
      text = lines.pop();
      for (const line of lines.map(each => JSON.parse(each))) {
        if (line.error) throw line;
        if (!line.progress) return line;
        if (line.progress.calls) $('progress').textContent = `Searching… ${count(line.progress.calls, 'call')} to the wiki so far`;
      }
    }
  } catch (failure) {
    if (failure.error || signal?.aborted) throw failure;
  }
  throw { error: 'offline', message: 'The server did not answer. Check that it is running, and try again.' };
}

export function showMessage(heading, text, ...more) {
  $('message').replaceChildren(element('h2', {}, heading), element('p', {}, text), ...more);
  $('message').scrollIntoView({ block: 'nearest' });
}

let running;

/** Runs one piece of work at a time, with a way to cancel it if it is slow. Returns nothing if it fails. */
export async function attempt(work, correctTitle) {
  running?.abort();
  const own = (running = new AbortController());
  $('message').replaceChildren();
  $('progress').textContent = 'Waiting for the wiki…';
  $('cancel').onclick = () => own.abort();
  const slow = setTimeout(() => ($('waiting').hidden = false), 300);
  try {
    return await work(own.signal);
  } catch (failure) {
    if (failure.suggestions?.length === 0) {
      failure.suggestions = await get('titles', { text: failure.title }, own.signal).then(found => found.titles, () => []);
    }
    if (running === own) explain(failure, own.signal.aborted, correctTitle);
  } finally {
    clearTimeout(slow);
    if (running === own) $('waiting').hidden = true;
    dispatchEvent(new Event('attempted'));
  }
}

function explain(failure, cancelled, correctTitle) {
  if (cancelled) return showMessage('Cancelled', 'The search was stopped.');
  const offers = (correctTitle ? (failure.suggestions ?? []) : []).map(title =>
    element('button', { onclick: () => correctTitle(failure.title, title) }, title));
  showMessage(HEADINGS[failure.error] ?? 'That did not work', failure.message + (offers.length ? ' Did you mean:' : ''), ...offers);
}

const centring = new ResizeObserver(frames =>
  frames.forEach(({ target }) => (target.scrollLeft = (target.scrollWidth - target.clientWidth) / 2)));

/** Shrinks a picture to fit, but only so far; the rest scrolls, from its middle. */
export function showPicture(frame, svg) {
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  Object.assign(picture.style, { maxWidth: '100%', minWidth: `calc(var(--least-scale, 0.4) * ${picture.getAttribute('width')}px)` });
  // As text of the page, the caption can wrap.
  const caption = picture.querySelector(':scope > text');
  caption.remove();
  frame.replaceChildren(element('p', {}, caption.textContent), picture);
  centring.unobserve(frame);
  centring.observe(frame);
}

/** Makes an input a combobox of titles, for the mouse and the arrow keys. */
export function completeTitles(input) {
  const list = element('ul', { id: `${input.id}-titles`, role: 'listbox', ariaLabel: 'Titles', hidden: true });
  Object.assign(input, { role: 'combobox', ariaAutoComplete: 'list', ariaExpanded: 'false', autocomplete: 'off', maxLength: 2000 });
  input.setAttribute('aria-controls', list.id);
  input.after(list);
  let chosen = -1;
  let pause;
  let asking;

  function offer(titles) {
    clearTimeout(pause);
    asking?.abort();
    list.replaceChildren(...titles.map((title, i) =>
      element('li', { id: `${list.id}-${i}`, role: 'option', onmousedown: event => take(title, event) }, title)));
    list.hidden = !titles.length;
    input.ariaExpanded = String(!list.hidden);
    choose(-1);
  }

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, i) => (option.ariaSelected = String(i === index)));
    input.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
  }

  function take(title, event) {
    event.preventDefault();
    input.value = title;
    offer([]);
  }

  input.oninput = () => {
    clearTimeout(pause);
    asking?.abort();
    asking = new AbortController();
    // A box without completions still works, and the game itself will report a failure.
    pause = setTimeout(() => get('titles', { text: input.value }, asking.signal).then(found => offer(found.titles), () => {}), 150);
  };
  input.onblur = () => offer([]);
  input.onkeydown = event => {
    const options = list.children.length;
    if (options && ['ArrowDown', 'ArrowUp'].includes(event.key)) {
      event.preventDefault();
      choose(event.key === 'ArrowDown' ? (chosen + 1) % options : (Math.max(chosen, 0) + options - 1) % options);
    } else if (event.key === 'Enter' && chosen >= 0) {
      take(list.children[chosen].textContent, event);
    } else if (['Enter', 'Escape'].includes(event.key)) {
      offer([]);
    }
  };
}

/** Returns what puts a suggested title in place of a mistyped one, and sends the form again. */
export function correcting(form) {
  return (typed, title) => {
    for (const field of form.querySelectorAll('input.title, textarea')) {
      field.value = field.value.split('\n').map(line => (line.trim() === typed.trim() ? title : line)).join('\n');
    }
    form.requestSubmit();
  };
}
