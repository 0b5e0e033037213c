/* Keeps the work in the browser, from one visit to the next. All tabs of the page share one text. */
import { follow, pathTo } from "./paths.js";
import { SAY } from "./words.js";

/**
 * @typedef {{text: string, settings: Record<string, string>, scoring: Record<string, string>, isSaved: boolean}} Work
 * @typedef {{index: number, path: number[], turned: boolean}} Bookmark
 */

const WORK = "mancala.work";
const BOOKMARK = "mancala.bookmark";

/** @param {string} key */
function recall(key) {
    try {
        return JSON.parse(localStorage.getItem(key) || "null");
    } catch (_) {
        return null;
    }
}

export class Keeper {
    /** @param {import("./desk.js").Desk} desk */
    constructor(desk) {
        this.desk = desk;
        this.warning = withAttributes(make("p", "fault"), { id: "unkept", role: "alert" });
        this.warning.hidden = true;
        /** What was last stored or recalled, so that a tab that changed nothing overwrites nothing. */
        this.kept = "";
        desk.on("checked", () => setTimeout(() => this.keep()));
        desk.on("moved", () => this.bookmark());
        document.addEventListener("visibilitychange", () => this.keep());
        window.addEventListener("beforeunload", (event) => {
            this.keep();
            if (!this.warning.hidden && !desk.isSaved) event.preventDefault();
        });
        window.addEventListener("storage", ({ key }) => {
            if (key === WORK) desk.inTurn(() => this.kept === this.state() && this.restore(true));
        });
    }

    state() {
        const { editor, settings, scoring, isSaved } = this.desk;
        return JSON.stringify({ text: editor.text(), settings, scoring, isSaved });
    }

    keep() {
        const state = this.state();
        if (state === this.kept || this.desk.checkedVersion < 0) return;
        try {
            localStorage.setItem(WORK, state);
            this.kept = state;
            this.warning.hidden = true;
        } catch (error) {
            const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
            this.warning.textContent = isFull ? SAY.storageFull : SAY.storageOff;
            this.warning.hidden = false;
        }
    }

    bookmark() {
        const { index, game, viewer, visiting } = this.desk;
        if (!game || visiting) return;
        const bookmark = { index, path: pathTo(viewer.moment), turned: viewer.board.turned };
        try {
            localStorage.setItem(BOOKMARK, JSON.stringify(bookmark));
        } catch (_) {
            // Only the place is lost, and `keep` tells of the trouble if it reaches the text.
        }
    }

    /**
     * False if nothing was kept.
     * @param {boolean} fromOtherTab which is then the one to make the computer's moves
     */
    async restore(fromOtherTab) {
        const { desk } = this;
        /** @type {Work | null} */
        const work = recall(WORK);
        if (!work || typeof work.text !== "string") return false;
        /** @type {Bookmark} */
        const { index, path, turned } = { index: 0, path: [], turned: false, ...recall(BOOKMARK) };
        desk.editor.write(work.text);
        desk.settings = { ...work.settings };
        desk.scoring = { ...work.scoring };
        desk.savedVersion = work.isSaved ? desk.editor.version : -1;
        desk.byHand = fromOtherTab;
        desk.viewer.board.turned = turned;
        this.kept = this.state();
        await desk.refresh(index, (game) => follow(game, path));
        return true;
    }
}
