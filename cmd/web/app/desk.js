/* The work in hand. The text is all that there is: the board shows one of its records, and a change
 * made on the board is a change to the text. */
import { Editor } from "./editor.js";
import { clerk, textOf } from "./library.js";
import { follow, gameOf, pathTo, plyOf } from "./paths.js";
import { complain } from "./widgets.js";

/**
 * @typedef {import("./library.js").Given} Given
 * @typedef {import("./library.js").Place} Place
 * @typedef {"typed" | "checked" | "opened" | "moved"} Happening
 * @typedef {(game: Game, was: number[]) => Moment} Seek finds where to stand, given the path to where we stood
 */

const TYPING_PAUSE = 120;

/** @type {(a: Place, b: Place) => boolean} */
const isBefore = (a, b) => a.line < b.line || (a.line === b.line && a.column < b.column);

export class Desk {
    constructor() {
        this.editor = new Editor(() => this.onTyping(), () => this.inTurn(() => this.followCursor(false)));
        this.viewer = new Viewer(() => this.tell("moved"));
        /**
         * How to read the text.
         * @type {Record<string, string>}
         */
        this.settings = {};
        /**
         * How to make its tables.
         * @type {Record<string, string>}
         */
        this.scoring = {};
        /** The editor's version that the user has elsewhere too, and the one that the report is of. */
        this.savedVersion = 0;
        this.checkedVersion = -1;
        /** Whether the last change was typed, and not made on the board. */
        this.byHand = false;
        /** @type {import("./library.js").Report} */
        this.report = { starts: [], faults: [], notes: [] };
        /** The record on the board, counted from 0. */
        this.index = 0;
        /** @type {import("./library.js").Opened | null} */
        this.opened = null;
        /** @type {Game | null} */
        this.game = null;
        /** Whether the board has a record that is not in the text. */
        this.visiting = false;
        /** @type {[Happening, () => void][]} */
        this.listeners = [];
        /** @type {Promise<unknown>} */
        this.queue = Promise.resolve();
        this.timer = 0;
    }

    /**
     * @param {Happening} happening
     * @param {() => unknown} listener
     */
    on(happening, listener) {
        this.listeners.push([happening, listener]);
    }

    /** @param {Happening} happening */
    tell(happening) {
        for (const [awaited, listener] of this.listeners) if (awaited === happening) listener();
    }

    /**
     * Whatever changes the desk waits for what was begun before it.
     * @param {() => unknown} task
     */
    inTurn(task) {
        this.queue = this.queue.then(task).catch(complain);
        return this.queue;
    }

    get isChecked() {
        return this.checkedVersion === this.editor.version;
    }

    get isSaved() {
        return this.savedVersion === this.editor.version || this.editor.text().trim() === "";
    }

    get fault() {
        return this.visiting ? undefined : this.report.faults.find(({ record }) => record === this.index);
    }

    /** To rewrite a faulty record would lose all that follows its fault. */
    get isEditable() {
        return this.game !== null && !this.visiting && !this.fault && !this.viewer.hidden;
    }

    /** @returns {Given} the whole text, for a job */
    whole() {
        return { text: this.editor.text(), ...this.settings };
    }

    /** @returns {Given} the record on the board, and the moves to where it stands */
    here() {
        const text = this.opened ? this.opened.text : "";
        return { text, moves: pathTo(this.viewer.moment).join(" "), ...(this.visiting ? {} : this.settings) };
    }

    onTyping() {
        this.byHand = true;
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.inTurn(async () => {
            if (!this.isChecked && await this.check()) await this.followCursor(true);
        }), TYPING_PAUSE);
        this.tell("typed");
    }

    /** False if the text has changed meanwhile. */
    async check() {
        const { version } = this.editor;
        const began = performance.now();
        const report = await clerk.ask("check", this.whole());
        performance.measure("check", { start: began });
        if (version !== this.editor.version) return false;
        this.report = report;
        this.checkedVersion = version;
        this.editor.showReport(report);
        this.tell("checked");
        return true;
    }

    /**
     * Puts a record of the text on the board, at its fault or its start unless told otherwise.
     * @param {number} index
     * @param {Seek} [seek]
     * @param {boolean} [sown] whether to get there by sowing the move
     */
    async open(index, seek = (game) => (this.fault ? game.end : game.start), sown = false) {
        const count = this.report.starts.length;
        const record = Math.max(0, Math.min(index, count - 1));
        const opened = count > 0 ? await clerk.ask("open", { ...this.whole(), record }) : null;
        if (!this.isChecked) return;
        this.index = record;
        this.visiting = false;
        this.show(opened, seek, sown);
    }

    /** @param {string} text a record to show, which does not become part of the work */
    async visit(text) {
        const opened = await clerk.ask("open", { text });
        this.visiting = true;
        this.show(opened, (game) => game.start, false);
    }

    /**
     * @param {import("./library.js").Opened | null} opened
     * @param {Seek} seek
     * @param {boolean} sown
     */
    show(opened, seek, sown) {
        const { viewer } = this;
        const was = this.game ? pathTo(viewer.moment) : [];
        this.opened = opened;
        this.game = opened && gameOf(opened);
        if (this.game) {
            viewer.open(this.game);
            const moment = viewer.hidden && !sown ? this.game.start : seek(this.game, was);
            if (sown) viewer.play(moment);
            else viewer.show(moment);
        }
        this.tell("opened");
        if (!sown) this.tell("moved");
    }

    /**
     * After a change of the page's own to the text, or to how it is read.
     * @param {number} index
     * @param {Seek} [seek]
     * @param {boolean} [sown]
     */
    async refresh(index, seek, sown) {
        if (await this.check()) await this.open(index, seek, sown);
    }

    /**
     * Starts afresh with a text that the user has elsewhere, or that is not worth keeping.
     * @param {string} text
     * @param {Seek} [seek]
     */
    replace(text, seek) {
        this.byHand = this.viewer.board.turned = false;
        this.editor.write(text);
        this.settings = {};
        this.savedVersion = this.editor.version;
        return this.refresh(0, seek);
    }

    /**
     * @param {string} text
     * @param {Seek} [seek]
     */
    async add(text, seek) {
        if (!this.isChecked) await this.check();
        this.byHand = false;
        this.editor.write(`${this.editor.text().trimEnd()}\n\n${text}`);
        await this.refresh(this.report.starts.length, seek);
    }

    /** @param {boolean} changed whether the record must be read again */
    async followCursor(changed) {
        if (!this.isChecked) return;
        const cursor = this.editor.cursor();
        const begun = this.report.starts.filter(([line, column]) => !isBefore(cursor, { line, column })).length;
        const index = Math.max(0, begun - 1);
        /** @type {Seek} */
        const seek = (game) => {
            if (changed && this.fault) return game.end;
            let best = { moment: game.start, place: { line: 0, column: 0 } };
            for (const moment of game.lines.flat()) {
                const place = plyOf(moment);
                if (!isBefore(cursor, place) && isBefore(best.place, place)) best = { moment, place };
            }
            return best.moment;
        };
        if (changed || index !== this.index || this.visiting) await this.open(index, seek);
        else if (this.game && !this.viewer.hidden) this.viewer.go(seek(this.game, []));
    }

    /**
     * Changes the record at the moment on the board; ../jobs/edit.c has the changes.
     * @param {Given} change
     * @param {{path?: number[], joinsLast?: boolean}} options where to stand afterwards; whether
     *     to be undone together with the last change
     */
    edit(change, { path, joinsLast = false } = {}) {
        const { index } = this;
        const from = this.game ? pathTo(this.viewer.moment) : [];
        return this.inTurn(async () => {
            const moment = this.game ? follow(this.game, from) : { source: 0, index: 0, ply: 0 };
            if (!this.isChecked || this.index !== index || this.visiting || moment.ply !== from.length) return;
            const given = { ...this.whole(), record: index, line: moment.source, ply: moment.index, ...change };
            const text = textOf(await clerk.ask("edit", given));
            if (!this.isChecked) return;
            this.byHand = false;
            this.editor.write(text, joinsLast);
            await this.refresh(index, (game, was) => follow(game, path || was), "play" in change);
        });
    }

    /** @param {Moment} moment the first move to go */
    takeBack(moment) {
        if (!moment.previous) return;
        this.viewer.show(moment);
        this.edit({ cut: "" }, { path: pathTo(moment.previous) });
    }

    /**
     * Plays a move from the moment on the board. One that the record has already changes nothing.
     * @param {number} move
     */
    play(move) {
        const path = [...pathTo(this.viewer.moment), move];
        const known = this.game && follow(this.game, path);
        this.viewer.board.offer([]);
        return known && known.ply === path.length ? this.viewer.play(known) : this.edit({ play: move }, { path });
    }
}
