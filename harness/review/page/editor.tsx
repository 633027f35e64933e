import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SourceFile } from "../../files/source-file.js";
import { languageOf } from "./syntax.js";

/** The page's policy lets in only a style sheet that has its script's nonce. */
const nonce = (document.currentScript as HTMLScriptElement | null)?.nonce ?? "";

interface Props {
  source: SourceFile;
  /** The line to begin at. */
  line?: number;
  onChange: (text: string) => void;
}

/** Edits one file. Tab leaves it, and Ctrl+Enter is left for its form. */
export function Editor({ source, line = 1, onChange }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = new EditorView({
      doc: source.text,
      parent: box.current ?? undefined,
      extensions: [
        EditorView.cspNonce.of(nonce),
        EditorView.contentAttributes.of({ "aria-label": source.path, "data-first": "true" }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        [history(), lineNumbers(), highlightActiveLine(), highlightSpecialChars(), bracketMatching()],
        [languageOf(source.path) ?? [], syntaxHighlighting(classHighlighter)],
      ],
    });
    const { doc } = editor.state;
    const { to } = doc.line(Math.min(line, doc.lines));
    editor.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    return () => editor.destroy();
  }, [source.path]);
  return <div ref={box} class="editor" />;
}
