// The loop that keeps the editor and its file the same. ../drafts.py says how nothing is lost.
//
// One request is under way at a time: a save if something was typed, or else a look at the file.
// What is not saved yet also lies in localStorage, so that it outlasts the tab and the server.
import { makeEditor } from "./editor.js";
import { choose } from "./page.js";

const POLL_MS = 400;
const element = (selector) => document.querySelector(selector);

function store(storage, key, value) {
  try {
    if (value) storage[key] = JSON.stringify(value);
    else storage.removeItem(key);
  } catch {} // It is full. Leaving the page with an unsaved program still asks first.
}

// Each tab keeps its own input, and a new tab starts from the last one that was typed.
function keepOwnInput(key) {
  const [box, area] = [element(".own-input"), element(".own-input textarea")];
  area.oninput = () => [sessionStorage, localStorage].forEach((storage) => store(storage, key, area.value));
  box.ontoggle = () => store(sessionStorage, `open ${key}`, box.open);
  // The user may have opened the box, and typed in it, before this script came.
  if (area.value) area.oninput();
  else area.value = JSON.parse(sessionStorage[key] ?? localStorage[key] ?? '""');
  if (box.open) box.ontoggle();
  else box.open = `open ${key}` in sessionStorage;
}

// Only a cookie reaches a page on another port, which can then say where the unsaved text is.
function warnOtherPorts(isOffline) {
  const name = `unsaved-${location.port}`;
  const isAllSaved = () => !Object.keys(localStorage).some((key) => key.includes("\n"));
  if (isOffline) choose(name, location.port);
  else if (document.cookie.includes(name) && isAllSaved()) choose(name, "");
}

function takeKeys(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const key = isCommand && event.key === "Enter" ? (event.shiftKey ? "F9" : "F8") : event.key;
  const button = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
  if (button?.disabled === false) button.click();
  if (button || (isCommand && key === "s")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export async function start(settings) {
  const address = `/draft/${settings.code}/${settings.name}`;
  const stashKey = `${settings.file}\n${Math.random()}`;
  const keptKey = `kept ${settings.file}`;
  let file = { version: "", obstacle: "" }; // as it was when the text grew from it
  let known = null; // the text, as the file has it; null until it has been read
  let judged = null;
  let queue = Promise.resolve();

  keepOwnInput(`input ${settings.stem}`);
  const editor = await makeEditor(settings, saveTyping);
  const text = () => editor.view.state.doc;
  const isUnsaved = () => known !== null && known !== text();
  const stash = () => store(localStorage, stashKey, isUnsaved() && [file.version, text().toString()]);

  function saveTyping() {
    if (!isUnsaved()) return;
    stash();
    inTurn(sync);
  }

  function offer(kept) {
    store(sessionStorage, keptKey, kept);
    element(".replaced").classList.toggle("shown", Boolean(kept));
  }

  function inTurn(request) {
    queue = queue.then(async () => {
      const reply = await request().catch(() => (isUnsaved() ? { error: settings.offline } : {}));
      warnOtherPorts(reply.error === settings.offline);
      element(".obstacle").textContent = reply.error ?? file.obstacle;
      element(".convert").classList.toggle("shown", file.encoding === "gb18030");
      return reply;
    });
    return queue;
  }

  async function sync(mustSave = isUnsaved()) {
    const sent = text();
    const query = new URLSearchParams({ base: file.version, encoding: file.encoding, has_crlf: file.has_crlf });
    const response = await fetch(`${address}?${query}`, mustSave ? { method: "PUT", body: sent.toString() } : {});
    const reply = await response.json();
    if (reply.text === null && mustSave) {
      [file.version, known] = [reply.version, sent];
    } else if (typeof reply.text === "string" && text() === sent) {
      const change = editor.replacement(reply.text, Boolean(reply.obstacle), known !== null);
      [file, known] = [reply, change.state.doc];
      editor.view.dispatch(change);
      if (reply.kept) offer(reply.kept);
    }
    stash();
    return reply;
  }

  // What a tab left unsaved is typed again here, over the version that it was typed over then.
  async function recover() {
    for (const key of Object.keys(localStorage).filter((one) => one.split("\n")[0] === settings.file)) {
      if (known === null || isUnsaved() || !localStorage[key]) continue;
      const [version, left] = JSON.parse(localStorage[key]);
      localStorage.removeItem(key);
      file.version = version;
      editor.view.dispatch(editor.replacement(left, false, true));
      await inTurn(sync);
    }
  }

  function convert() {
    file.encoding = "utf_8";
    return sync(true);
  }

  async function poll() {
    await inTurn(sync);
    setTimeout(poll, POLL_MS);
  }

  async function bringBack(attempt) {
    const post = async () => {
      const saved = await sync();
      if (saved.error) return saved;
      return (await fetch(`/attempt/${settings.name}?attempt=${attempt}`, { method: "POST" })).json();
    };
    const { language, error } = await inTurn(post);
    if (!language) return Quasar.Notify.create({ message: error ?? element("#popup span").textContent, type: "negative" });
    offer(null);
    if (language === settings.code) await inTurn(sync);
    else location.search = `?code=${language}&open=attempts`;
  }

  offer(JSON.parse(sessionStorage[keptKey] ?? "null"));
  await poll();
  await recover();
  element(".replaced .bring-back").onclick = () => bringBack(JSON.parse(sessionStorage[keptKey]));
  element(".replaced .close").onclick = () => offer(null);
  element(".convert").onclick = () => inTurn(convert);
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
  addEventListener("keydown", takeKeys, true);

  return {
    bringBack,
    save: () => inTurn(sync),
    async handIn(withInput) {
      let reply = await inTurn(sync);
      if (reply.version === "absent") reply = await inTurn(() => sync(true));
      if (reply.error) return { error: reply.error };
      judged = known;
      editor.clearMarks();
      if (!withInput || !element(".own-input").open) return {};
      return (await fetch("/input", { method: "PUT", body: element(".own-input textarea").value })).json();
    },
    light: (number) => editor.light(text() === judged && number <= judged.lines ? number : 0),
    mark(number, message) {
      if (text() === judged && number >= 1 && number <= judged.lines) editor.mark(number, message); // Lines may move.
    },
  };
}
