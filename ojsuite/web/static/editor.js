// The editor itself: its keys, its indentation, its completions, the marks of causes, and the lit line.
import * as CM from "nicegui-codemirror";

const MOST_PARSING_MS = 5000;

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

// After an edit, the recorded lines may no longer be these.
const setLight = CM.StateEffect.define();
const light = CM.StateField.define({
  create: () => CM.Decoration.none,
  update: (set, change) =>
    change.effects.find((effect) => effect.is(setLight))?.value ?? (change.docChanged ? CM.Decoration.none : set),
  provide: (field) => CM.EditorView.decorations.from(field),
});

// Python forbids a mixture, so a new line is indented as the cursor's is, or else as the first is.
function indentation(state) {
  const line = state.doc.lineAt(state.selection.main.head).text;
  const found = /^[ \t]/.exec(line) ?? /^[ \t]+\w/m.exec(state.doc.toString());
  return found?.[0].startsWith("\t") ? "\t" : "    ";
}

// The depth of a new line comes from the syntax tree, which lags behind on a busy computer.
function parseUpToCursor(view) {
  CM.forceParsing(view, view.state.selection.main.head, MOST_PARSING_MS);
  return false; // The key then does its usual work.
}

function completeWord(context) {
  const typed = context.matchBefore(/\b[A-Za-z_]\w+/);
  if (!typed) return null;
  const rest = context.state.sliceDoc(0, typed.from) + " " + context.state.sliceDoc(typed.to);
  const words = new Set(rest.match(/\b[A-Za-z_]\w+/g));
  if (words.has(typed.text)) return null; // Enter after a whole word must start a line.
  const options = [...words].filter((word) => word.startsWith(typed.text)).map((label) => ({ label }));
  return { from: typed.from, options };
}

export async function makeEditor(settings, onChange) {
  const [readOnly, theme] = [new CM.Compartment(), new CM.Compartment()];
  const colours = () => (document.body.classList.contains("body--dark") ? CM.oneDark : []);
  const view = new CM.EditorView({
    parent: document.querySelector(".editor"),
    extensions: [
      CM.keymap.of([{ key: "Enter", run: parseUpToCursor }]),
      CM.basicSetup,
      CM.keymap.of([CM.indentWithTab]),
      CM.indentUnit.compute(["doc", "selection"], indentation),
      CM.EditorState.languageData.of(() => [{ autocomplete: completeWord }]),
      CM.EditorView.contentAttributes.of({ "aria-label": settings.label }),
      CM.EditorView.updateListener.of((update) => update.docChanged && onChange()),
      await CM.languages.find((one) => one.name === settings.language).load(),
      theme.of(colours()),
      readOnly.of(CM.EditorState.readOnly.of(true)),
      marks,
      light,
    ],
  });
  const followTheme = () => view.dispatch({ effects: theme.reconfigure(colours()) });
  new MutationObserver(followTheme).observe(document.body, { attributeFilter: ["class"] });

  return {
    view,
    // It returns the change, which is still to be dispatched.
    replacement: (text, isLocked, mayUndo) =>
      view.state.update({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        effects: [readOnly.reconfigure(CM.EditorState.readOnly.of(isLocked)), addMark.of(null)],
        annotations: [CM.Transaction.addToHistory.of(mayUndo), CM.isolateHistory.of("full")],
      }),
    clearMarks: () => view.dispatch({ effects: [addMark.of(null), setLight.of(CM.Decoration.none)] }),
    light(number) {
      if (!number) return;
      const place = view.state.doc.line(number).from;
      const line = CM.Decoration.set(CM.Decoration.line({ class: "lit" }).range(place));
      view.dispatch({ effects: [setLight.of(line), CM.EditorView.scrollIntoView(place, { yMargin: 60 })] });
    },
    mark(number, message) {
      const place = view.state.doc.line(number).from;
      const line = CM.Decoration.line({ class: "at-fault", attributes: { "data-cause": message } });
      view.dispatch({ effects: [addMark.of(line.range(place)), CM.EditorView.scrollIntoView(place, { y: "center" })] });
    },
  };
}

export async function makeViewer(settings) {
  const editor = await makeEditor(settings, () => {});
  editor.view.dispatch(editor.replacement(settings.text, true, false));
  return editor;
}
