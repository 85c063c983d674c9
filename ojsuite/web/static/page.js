// What every screen does in the browser: it keeps the reader's place and choices, and takes keys.

const YEAR = 365 * 24 * 3600;
const scrollers = () => [...document.querySelectorAll(".scrolls")];
const innermost = () => scrollers().findLast((one) => one.classList.contains("shown"));

export function start(language, connectionLost) {
  const place = `place ${location.pathname}`;
  note("lang", "");
  note("theme", "");
  addEventListener("load", () => {
    document.documentElement.lang = language;
    document.querySelectorAll("#popup span").forEach((span, i) => (span.textContent = connectionLost[i]));
    const tops = JSON.parse(sessionStorage[place] ?? "[]");
    scrollers().forEach((one, i) => (one.scrollTop = tops[i] ?? 0));
    (location.hash === "#find" ? document.querySelector(".find input") : innermost()).focus();
  });
  addEventListener("pagehide", () => (sessionStorage[place] = JSON.stringify(scrollers().map((one) => one.scrollTop))));
  addEventListener("click", followChoice);
  addEventListener("keydown", takeKey);
  addEventListener("keydown", takeMove, true); // It comes first, or the slider would move as well.
}

// A link such as ?lang=zh changes one thing, and leaves the rest of the address as it is.
function followChoice(event) {
  const link = event.target.closest("a[href^='?']");
  if (!link) return;
  event.preventDefault();
  const [[name, value]] = new URLSearchParams(link.search);
  if (name === "theme") {
    choose(name, value);
    Quasar.Dark.set(value === "dark");
  } else {
    const address = new URL(location);
    address.searchParams.set(name, value);
    address.hash = "";
    location.replace(address);
  }
}

function takeKey(event) {
  if (event.target.closest("input, textarea, .cm-editor")) return;
  if (event.key.startsWith("Page") && !innermost().contains(event.target)) innermost().focus();
  if (event.key !== "/") return;
  event.preventDefault();
  const box = document.querySelector(".find input");
  if (box) box.select();
  else location = "/#find";
}

function takeMove(event) {
  if (event.target.closest("input, textarea, .cm-editor") || event.ctrlKey || event.altKey || event.metaKey) return;
  const buttons = [...innermost().querySelectorAll("[data-move]")];
  const button = buttons.find((one) => one.dataset.move.toLowerCase() === event.key.toLowerCase());
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.click();
}

export function note(name, value) {
  const address = new URL(location);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

export function choose(name, value) {
  document.cookie = `ojsuite-${name}=${value}; Path=/; Max-Age=${value ? YEAR : 0}`;
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false; // A browser refuses when the user is in another tab, for one.
  }
}

export function scrollToMark(id) {
  requestAnimationFrame(() => {
    const box = getHtmlElement(id);
    const mark = box?.querySelector(".actual .first");
    if (mark) box.scrollLeft = mark.offsetLeft - box.clientWidth / 2;
  });
}

// Each stream is scrolled to its mark, and each wide table to its last change.
export function scrollToChanges(id) {
  requestAnimationFrame(() => {
    for (const mark of getHtmlElement(id)?.querySelectorAll(".cursor, td.changed") ?? []) {
      const box = mark.closest(".stream, table");
      box.scrollTo(mark.offsetLeft - box.clientWidth / 2, mark.offsetTop - box.clientHeight / 2);
    }
  });
}
