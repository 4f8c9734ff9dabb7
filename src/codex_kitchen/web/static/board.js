// What makes a page of the board live: polling, the form of actions, and the keys.

import { morph } from "./morph.js";
import { showEarlier, updateTranscripts } from "./transcripts.js";

const POLL_MS = document.querySelector("#steps") ? 250 : 600;
const TOAST_MS = 6000;
const NO_ANSWER = "The board does not answer. If it has stopped, open the address of a new one.";

const connection = document.querySelector("#connection");
const toast = document.querySelector("#toast");
let version = "";
let toastTimer;

async function updatePage() {
  const response = await fetch(location.href, { headers: { "If-None-Match": version } });
  if (response.status === 304) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!fresh.querySelector("main")) throw new Error(response.statusText);
  morph(document.querySelector("main"), fresh.querySelector("main"));
  document.title = fresh.title;
  version = response.headers.get("ETag") ?? "";
}

async function poll() {
  if (!document.hidden) {
    try {
      await Promise.all([updateTranscripts(), updatePage()]);
      showConnection(true);
    } catch {
      showConnection(false);
    }
  }
  setTimeout(poll, POLL_MS);
}

function showConnection(isLive) {
  const words = isLive ? "Live" : "Not connected";
  if (connection.textContent !== words) connection.textContent = words;
  connection.classList.toggle("lost", !isLive);
}

// A refusal stays until the next action, so that it cannot be missed.
function tell(message, isRefusal) {
  clearTimeout(toastTimer);
  toast.textContent = message;
  toast.classList.toggle("failed", isRefusal);
  if (!isRefusal) toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
}

async function act(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  try {
    const body = new URLSearchParams(new FormData(form, button));
    const response = await fetch(button.formAction, { method: "POST", body });
    tell((await response.json()).message, !response.ok);
    if (response.ok) {
      form.reset();
      form.querySelector("details")?.removeAttribute("open");
    }
  } catch {
    tell(NO_ANSWER, true);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

function moveFocus(distance) {
  const rows = [...document.querySelectorAll("[data-row]")].filter((row) => row.checkVisibility());
  const place = rows.indexOf(document.activeElement);
  rows[place < 0 ? 0 : place + distance]?.focus();
}

function openLinkedStep() {
  const step = document.querySelector("details:target");
  if (step) step.open = true;
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.target, event.submitter);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches(".earlier")) showEarlier(target).catch(() => tell(NO_ANSWER, true));
  if (target === toast) toast.replaceChildren();
});

document.addEventListener("keydown", (event) => {
  const hasModifier = event.ctrlKey || event.metaKey;
  if (event.key === "Escape") {
    toast.replaceChildren();
  } else if (event.target.matches("textarea, input[type=number]")) {
    if (hasModifier && event.key === "Enter") event.target.form.querySelector(".primary")?.click();
  } else if (!hasModifier && !event.altKey && ["j", "k"].includes(event.key)) {
    moveFocus(event.key === "j" ? 1 : -1);
  }
});

// It does not bubble, so it is caught on its way down.
document.addEventListener("toggle", () => updateTranscripts().catch(() => {}), true);
addEventListener("hashchange", openLinkedStep);

openLinkedStep();
poll();
