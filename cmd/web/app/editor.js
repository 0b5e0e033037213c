/* The text of the records, with its faults and the present move marked, and its history. */
import CodeMirror from "codemirror";
import { SAY } from "./words.js";

/** @typedef {import("./library.js").Place} Place */

/** More marks than this would slow the typing. */
const MOST_MARKS = 300;
/** The origins of the page's own changes. Those with a + that follow closely are undone as one. */
const OWN = ["page", "+page"];
const STEP = 4096;
/** How far a mark goes whose length is not known. It leaves out the brackets that close round it. */
const WORD = /^(\([^\s)]*\)|[^\s,;)\]}"])+/;

/**
 * How many characters two texts share, as told by `same` for any stretch.
 * @param {number} most
 * @param {(from: number, to: number) => boolean} same
 */
function sharedLength(most, same) {
    let length = 0;
    for (const step of [STEP, 1]) while (length + step <= most && same(length, length + step)) length += step;
    return length;
}

export class Editor {
    /**
     * @param {() => void} typed called when the user has changed the text
     * @param {() => void} pointed and when they have moved its cursor
     */
    constructor(typed, pointed) {
        this.element = make("div", "editor");
        this.mirror = CodeMirror(this.element, {
            lineNumbers: true,
            lineWrapping: true,
            dragDrop: false,
            tabSize: 8,
            screenReaderLabel: SAY.textLabel,
            extraKeys: { "Tab": false, "Shift-Tab": false },
        });
        /** It grows with each change. */
        this.version = 0;
        /** @type {CodeMirror.TextMarker[]} */
        this.marks = [];
        /** @type {CodeMirror.TextMarker | null} */
        this.present = null;
        this.mirror.on("changes", (_, changes) => {
            this.version++;
            if (changes.some(({ origin = "" }) => !OWN.includes(origin))) typed();
        });
        this.mirror.on("beforeSelectionChange", (_, { origin = "" }) => {
            if (["*mouse", "+move"].includes(origin)) setTimeout(pointed);
        });
        new ResizeObserver(() => this.mirror.refresh()).observe(this.element);
    }

    text() {
        return this.mirror.getValue();
    }

    /**
     * Changes only what differs, so that the view stays where it is. It can be undone.
     * @param {string} text
     */
    write(text, joinsLast = false) {
        const old = this.text();
        const most = Math.min(old.length, text.length);
        const head = sharedLength(most, (from, to) => old.slice(from, to) === text.slice(from, to));
        const tail = sharedLength(most - head, (from, to) =>
            old.slice(old.length - to, old.length - from) === text.slice(text.length - to, text.length - from));
        const [from, to] = [head, old.length - tail].map((index) => this.mirror.posFromIndex(index));
        if (old !== text)
            this.mirror.replaceRange(text.slice(head, text.length - tail), from, to, OWN[Number(joinsLast)]);
    }

    /** @param {import("./library.js").Splice[]} splices in the order of the text */
    splice(splices) {
        this.mirror.operation(() => {
            for (const { endLine, endColumn, text, ...start } of splices.slice().reverse()) {
                const end = this.position({ line: endLine, column: endColumn });
                this.mirror.replaceRange(text, this.position(start), end, OWN[0]);
            }
        });
    }

    /**
     * The library counts characters, and the editor counts the halves of some.
     * @param {Place} place
     */
    position({ line, column }) {
        const before = Array.from((this.mirror.getLine(line - 1) || "").slice(0, 2 * column)).slice(0, column - 1);
        return CodeMirror.Pos(line - 1, before.join("").length);
    }

    /** @returns {Place} */
    cursor() {
        const { line, ch } = this.mirror.getCursor();
        return { line: line + 1, column: Array.from(this.mirror.getLine(line).slice(0, ch)).length + 1 };
    }

    /**
     * Marks `length` characters; without that, the word there, or else the character before it.
     * @param {Place & {length?: number, message?: string}} place
     * @param {string} className
     */
    mark({ line, column, length, message = "" }, className) {
        const from = this.position({ line, column });
        const text = this.mirror.getLine(from.line) || "";
        const word = (WORD.exec(text.slice(from.ch)) || [""])[0].length;
        const to = length ? this.position({ line, column: column + length }) : { ...from, ch: from.ch + (word || 1) };
        if (from.ch >= text.length) from.ch = Math.max(0, text.length - 1);
        return this.mirror.markText(from, to, { className, attributes: { title: message } });
    }

    /** @param {import("./library.js").Report} report */
    showReport({ faults, notes }) {
        this.mirror.operation(() => {
            for (const mark of this.marks) mark.clear();
            this.marks = [
                ...faults.slice(0, MOST_MARKS).map((fault) => this.mark(fault, "at-fault")),
                ...notes.slice(0, MOST_MARKS).map((note) => this.mark(note, "at-note")),
            ];
        });
    }

    /** @param {(Place & {length?: number}) | null} place */
    showMove(place) {
        if (this.present) this.present.clear();
        this.present = place && this.mark(place, "at-move");
    }

    /**
     * Scrolls the text alone: to move the page would take the board off a phone's screen.
     * @param {Place} place
     */
    reveal(place) {
        const { top, bottom } = this.mirror.charCoords(this.position(place), "local");
        const view = this.mirror.getScrollInfo();
        if (top < view.top || bottom > view.top + view.clientHeight)
            this.mirror.scrollTo(null, top - view.clientHeight / 3);
    }

    /** @param {Place} [place] */
    focus(place) {
        this.element.scrollIntoView({ block: "nearest" });
        this.mirror.focus();
        if (place) this.mirror.setCursor(this.position(place));
    }
}
