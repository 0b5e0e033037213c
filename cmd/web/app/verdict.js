/* What the referee found of the text: its faults and notes, and the repairs for the game on the board. */
import { Helper } from "./library.js";
import { button, complain, section, statusLine, toast } from "./widgets.js";
import { SAY } from "./words.js";

const MOST_LISTED = 100;

export class Verdict {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {(rules: string) => void} useRules
     * @param {() => void} showBoard
     */
    constructor(desk, useRules, showBoard) {
        this.desk = desk;
        this.useRules = useRules;
        this.showBoard = showBoard;
        this.helper = new Helper();
        this.status = statusLine("status");
        this.list = make("ul", "");
        /** The repairs stand under their fault, and under the board where the text is not beside that. */
        this.places = [make("div", "repairs"), make("div", "repairs")];
        desk.viewer.panel.append(this.places[1]);
        this.element = section("verdict", SAY.verdict, this.status, this.list);
        /** Counts the faults that were looked at, so that a late repair is known for one. */
        this.turn = 0;
        this.mending = false;
        desk.on("typed", () => this.forget());
        desk.on("opened", () => this.show());
    }

    forget() {
        this.turn++;
        for (const place of this.places) place.replaceChildren();
    }

    show() {
        const { report, fault } = this.desk;
        const { starts, faults, notes } = report;
        this.forget();
        this.status.textContent = SAY.verdictOf(starts.length, faults.length);
        this.status.dataset.kind = faults.length > 0 ? "bad" : starts.length > 0 ? "good" : "";
        const first = Math.max(0, (fault ? faults.indexOf(fault) : 0) - MOST_LISTED / 2);
        const shown = faults.slice(first, first + MOST_LISTED);
        const items = shown.map((each) => this.item(each, "bad", () => this.desk.open(each.record)));
        const told = notes.slice(0, MOST_LISTED).map((note) => this.item(note, "note", () => {}));
        const untold = faults.length + notes.length - items.length - told.length;
        this.list.replaceChildren(...items, ...told, ...(untold > 0 ? [make("li", "faint", SAY.more(untold))] : []));
        if (!fault) return;
        const item = items[shown.indexOf(fault)];
        item.setAttribute("aria-current", "true");
        item.append(this.places[0]);
        this.list.scrollTop = item.offsetTop;
        const hint = this.desk.opened ? this.desk.opened.hint : "";
        for (const place of this.places) {
            if (hint) place.append(button(SAY.useRules(hint), () => this.useRules(hint)));
            place.append(make("p", "faint", SAY.mending));
        }
        this.offer().catch(complain);
    }

    /**
     * @param {import("./library.js").Note} note
     * @param {string} kind
     * @param {() => unknown} open
     */
    item(note, kind, open) {
        const control = button(make("b", "", SAY.place(note.line, note.column)), () => {
            this.desk.editor.focus(note);
            this.showBoard();
            this.desk.inTurn(open);
        }, "message");
        control.append(" ", note.message);
        return make("li", kind, control);
    }

    /** One search runs at a time. When it ends, the fault that is then in view has its turn. */
    async offer() {
        const { desk, turn } = this;
        if (this.mending) return;
        this.mending = true;
        const found = await this.helper.ask("mend", { ...desk.whole(), record: desk.index }).catch(complain);
        this.mending = false;
        if (turn !== this.turn) {
            if (desk.fault && desk.isChecked) await this.offer();
            return;
        }
        const { repairs, summary } = found || { repairs: [], summary: "" };
        for (const place of this.places) {
            const words = place.querySelector("p");
            if (words) words.textContent = repairs.length > 0 ? SAY.repairsFit(repairs.length) : summary;
            for (const each of repairs) place.append(button(each.changes.join("; "), () => this.make(each), "repair"));
        }
    }

    /** @param {import("./library.js").Repair} repair */
    async make({ splices, record }) {
        const { desk } = this;
        const { editor } = desk;
        const before = editor.version;
        this.forget();
        if (splices.length === 0) await desk.edit({ replace: record });
        else await desk.inTurn(() => {
            if (!desk.isChecked) return undefined;
            editor.splice(splices);
            return desk.refresh(desk.index, (game, was) => game.main[was.length + 1] || game.end);
        });
        const after = editor.version;
        if (after === before) return;
        const undo = button(SAY.undo, () => editor.version === after && editor.mirror.undo());
        toast(SAY.mended, undo);
        this.status.tabIndex = -1;
        this.status.focus({ preventScroll: true });
    }
}
