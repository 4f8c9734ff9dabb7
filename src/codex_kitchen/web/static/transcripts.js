// Filling the steps that are open, and keeping them up to date.

// While the reader follows its end, a transcript's oldest events make way for new ones.
const MOST_EVENTS = 1500;
const MOST_CHARACTERS = 500_000;
const ENDED = ".succeeded, .failed, .skipped, .cancelled";

const complete = new WeakSet();
const busy = new WeakSet();

export function updateTranscripts() {
  const bodies = document.querySelectorAll("details[open] > [data-source]");
  return Promise.all([...bodies].map((body) => alone(body, addNews)));
}

export function showEarlier(button) {
  return alone(button.closest("[data-source]"), async (body) => {
    const { transcript, events } = partsOf(body);
    const news = await load(body, { before: events.firstElementChild.dataset.number });
    const below = transcript.scrollHeight - transcript.scrollTop;
    events.prepend(...news.events);
    if (!news.hasEarlier) transcript.focus({ preventScroll: true });
    button.hidden = !news.hasEarlier;
    transcript.scrollTop = transcript.scrollHeight - below;
  }, { waits: true });
}

async function addNews(body) {
  if (complete.has(body)) return;
  const hadEnded = body.parentElement.matches(ENDED);
  const { transcript, events, earlier, outcome } = partsOf(body);
  const isFirst = !events.firstElementChild;
  const news = await load(body, { after: events.lastElementChild?.dataset.number ?? 0 });
  const isFollowing = transcript.scrollHeight - transcript.scrollTop - transcript.clientHeight < 40;
  // More has come than one answer holds. A reader who has scrolled back keeps the place.
  if (news.hasEarlier && !isFollowing) return;
  if (news.hasEarlier) events.replaceChildren();
  events.append(...news.events);
  if (news.hasEarlier) earlier.hidden = false;
  if (isFollowing && news.events.length) {
    if (dropOldest(events)) earlier.hidden = false;
    const readsFromTheTop = isFirst && !news.hasEarlier && body.parentElement.matches(".succeeded");
    if (!readsFromTheTop) transcript.scrollTop = transcript.scrollHeight;
  }
  if (hadEnded) {
    outcome.replaceChildren(...news.outcome);
    complete.add(body);
  }
}

function dropOldest(events) {
  const count = events.childElementCount;
  let characters = events.textContent.length;
  while (events.childElementCount > MOST_EVENTS || characters > MOST_CHARACTERS) {
    if (events.childElementCount === 1) break;
    characters -= events.firstElementChild.textContent.length;
    events.firstElementChild.remove();
  }
  return events.childElementCount < count;
}

// Two requests at once for one step would add the same events twice.
async function alone(body, work, { waits = false } = {}) {
  while (waits && busy.has(body)) await new Promise((resolve) => setTimeout(resolve, 20));
  if (busy.has(body)) return;
  busy.add(body);
  try {
    await work(body);
  } finally {
    busy.delete(body);
  }
}

async function load(body, bounds) {
  const response = await fetch(`${body.dataset.source}?${new URLSearchParams(bounds)}`);
  if (!response.ok) throw new Error(response.statusText);
  const news = new DOMParser().parseFromString(await response.text(), "text/html");
  const events = news.querySelector(".events");
  return {
    events: [...events.children],
    hasEarlier: events.dataset.hasEarlier === "true",
    outcome: [...news.querySelector(".outcome").children],
  };
}

function partsOf(body) {
  const names = ["transcript", "events", "earlier", "outcome"];
  return Object.fromEntries(names.map((name) => [name, body.querySelector(`.${name}`)]));
}
