/* The tabs that choose between the board and the tables, and the way from one game to the next. */
import { Tournament } from "./tournament.js";
import { button } from "./widgets.js";
import { SAY } from "./words.js";

/** @typedef {import("./tournament.js").View | "board"} View */

export class Views {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {HTMLElement} board all that goes with the board
     */
    constructor(desk, board) {
        this.board = board;
        this.tournament = new Tournament(desk, () => this.show("board"));
        this.tabs = Object.entries(SAY.views).map(([view, label]) =>
            Object.assign(button(label, () => this.show(/** @type {View} */ (view)), "tab"), { value: view }));
        const count = make("span", "");
        const steps = [-1, 1].map((step, i) => {
            const go = () => desk.inTurn(() => desk.open(desk.index + step));
            return withAttributes(button("‹›"[i], go), { "aria-label": SAY.steps[i], "title": SAY.steps[i] });
        });
        this.stepper = make("div", "row stepper", steps[0], count, steps[1]);
        this.nav = withAttributes(make("nav", "row", make("div", "tabs", ...this.tabs), this.stepper),
            { "id": "views", "aria-label": SAY.viewsLabel });
        desk.on("opened", () => {
            const games = desk.report.starts.length;
            this.nav.hidden = games < 2;
            count.textContent = SAY.gameOf(desk.index + 1, games);
            steps[0].setAttribute("aria-disabled", String(desk.index === 0));
            steps[1].setAttribute("aria-disabled", String(desk.index + 1 === games));
            if (games < 2) this.show("board");
        });
        this.show("board");
    }

    /** @param {View} view */
    show(view) {
        const hadFocus = this.tournament.element.contains(document.activeElement);
        for (const tab of this.tabs) tab.setAttribute("aria-pressed", String(tab.value === view));
        this.board.hidden = this.stepper.hidden = view !== "board";
        this.tournament.show(view === "board" ? null : view);
        if (hadFocus && view === "board") this.tabs[0].focus();
    }
}
