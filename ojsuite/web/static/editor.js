// The editor, and the loop that keeps it and its file the same.
//
// One request is under way at a time: a save if something was typed, or else a look at the file.
// What is not saved yet also lies in localStorage, so that it outlasts the tab and the server.
import * as CM from "nicegui-codemirror";

const POLL_MS = 400;
const addMark = CM.StateEffect.define();
const marks = CM.StateField.define({
  create: () => CM.Decoration.none,
  update(set, change) {
    for (const effect of change.effects) {
      if (effect.is(addMark)) set = effect.value ? set.update({ add: [effect.value] }) : CM.Decoration.none;
    }
    return set.map(change.changes);
  },
  provide: (field) => CM.EditorView.decorations.from(field),
});

export async function start(settings) {
  const readOnly = new CM.Compartment();
  const language = await CM.languages.find((one) => one.name === settings.language).load();
  const ownInput = document.querySelector(".own-input");
  let base = ""; // the version of the file that the text grew from
  let known = null; // the text, as the file has it
  let conflict = null; // the file's version, while the user chooses
  let isChosen = false;
  let judged = null;
  let obstacle = "";
  let queue = Promise.resolve();

  const view = new CM.EditorView({
    parent: document.querySelector(".editor"),
    extensions: [
      CM.basicSetup,
      CM.keymap.of([CM.indentWithTab]),
      CM.indentUnit.of("    "),
      CM.EditorView.contentAttributes.of({ "aria-label": settings.label }),
      CM.EditorView.updateListener.of((update) => update.docChanged && typed()),
      document.body.classList.contains("body--dark") ? CM.oneDark : [],
      readOnly.of(CM.EditorState.readOnly.of(true)),
      language,
      marks,
    ],
  });
  const isUnsaved = () => known !== view.state.doc;
  const say = (words) => (document.querySelector(".obstacle").textContent = words);

  function show(text, isSaved) {
    const change = view.state.update({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      effects: readOnly.reconfigure(CM.EditorState.readOnly.of(Boolean(obstacle))),
      annotations: CM.Transaction.addToHistory.of(known !== null),
    });
    known = isSaved ? change.state.doc : undefined;
    view.dispatch(change);
  }

  function stash() {
    try {
      if (isUnsaved()) localStorage[settings.file] = JSON.stringify([base, view.state.doc.toString()]);
      else localStorage.removeItem(settings.file);
    } catch {} // it is full; leaving the page still asks first
  }

  function typed() {
    if (!isUnsaved()) return;
    stash();
    inTurn(save);
  }

  function inTurn(request) {
    const attempt = () => request().catch(() => (isUnsaved() ? { error: settings.offline } : {}));
    queue = queue.then(attempt).then((reply) => (say(reply.error ?? obstacle), reply));
    return queue;
  }

  async function save() {
    if (conflict) return { error: "" };
    if (known === null || !isUnsaved()) return {};
    const sent = view.state.doc;
    const address = `${settings.address}?base=${base}${isChosen ? "&chosen" : ""}`;
    const reply = await (await fetch(address, { method: "PUT", body: sent.toString() })).json();
    if (reply.version) [base, known, isChosen] = [reply.version, sent, false];
    stash();
    if (!reply.conflict) return reply;
    conflict = reply.conflict;
    emitEvent("conflict");
    return { error: "" };
  }

  async function look() {
    if (known !== null && isUnsaved()) return save();
    const before = view.state.doc;
    const reply = await (await fetch(`${settings.address}?base=${base}`)).json();
    if (reply.version && view.state.doc === before) {
      [base, obstacle] = [reply.version, reply.obstacle];
      show(reply.text, true);
    }
    return reply;
  }

  async function poll() {
    await inTurn(look);
    setTimeout(poll, POLL_MS);
  }

  const left = JSON.parse(localStorage[settings.file] ?? "null");
  if (left) {
    base = left[0];
    show(left[1], false);
  }
  await poll();

  addEventListener("beforeunload", (event) => isUnsaved() && known !== null && event.preventDefault());
  addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    const key = isCommand && event.key === "Enter" ? (event.shiftKey ? "F9" : "F8") : event.key;
    const button = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
    if (button?.disabled === false) button.click();
    if (button || (isCommand && key === "s")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);

  return {
    async handIn(withInput) {
      const reply = await inTurn(save);
      judged = view.state.doc;
      view.dispatch({ effects: addMark.of(null) });
      if ("error" in reply || !withInput || !ownInput.open) return reply;
      const body = ownInput.querySelector("textarea").value;
      return (await fetch("/input", { method: "PUT", body })).json();
    },
    mark(number, message) {
      if (view.state.doc !== judged || number > judged.lines) return; // the line may have moved
      const place = judged.line(number).from;
      const line = CM.Decoration.line({ class: "at-fault", attributes: { "data-cause": message } });
      view.dispatch({ effects: [addMark.of(line.range(place)), CM.EditorView.scrollIntoView(place, { y: "center" })] });
    },
    async settle(keepsMine) {
      const version = conflict;
      conflict = null;
      if (keepsMine) [base, isChosen] = [version, true];
      else {
        // This is refused again, which keeps whatever was typed just before the question came.
        await fetch(`${settings.address}?base=none`, { method: "PUT", body: view.state.doc.toString() });
        [base, known] = ["", view.state.doc];
      }
      stash();
      inTurn(look);
    },
  };
}
