/* The chances and the best moves of the position on the board, as one steps through a game. */
import { Helper } from "./library.js";
import { build, button, complain, section, tick } from "./widgets.js";
import { SAY } from "./words.js";

/** In seconds. Short searches come first, and are waited for, so that stepping stays brisk. */
const SEARCHES = [0.05, 0.25, 0.8];
const DEEP_SEARCH = 8;
const MOVES_SHOWN = 3;

/** @param {number} chances */
const percent = (chances) => `${Math.round(100 * chances)}%`;

export class Analysis {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {(move: number) => void} suggest
     */
    constructor(desk, suggest) {
        this.desk = desk;
        this.suggest = suggest;
        this.helper = new Helper();
        /**
         * The searches that are still to be made of this position.
         * @type {number[]}
         */
        this.due = [];
        this.searching = 0;
        this.switch = build("input", { type: "checkbox", id: "analyse", onchange: () => this.begin() });
        this.switch.setAttribute("role", "switch");
        this.depth = make("span", "faint");
        this.deeper = button(SAY.deeper, () => this.search([DEEP_SEARCH]), "quiet");
        this.gauge = make("div", "gauge");
        this.lines = make("div", "lines");
        this.results = make("div", "", this.gauge, this.lines);
        const head = make("div", "row head", tick(SAY.analyse, this.switch), this.depth, this.deeper);
        this.element = section("analysis", SAY.analyse, head, this.results);
        desk.on("opened", () => this.forget());
        desk.on("moved", () => this.begin());
    }

    forget() {
        const { game, opened, viewer } = this.desk;
        this.due = [];
        if (this.searching === DEEP_SEARCH) this.helper.stop();
        this.element.hidden = !game || !opened || !opened.text || viewer.hidden;
        this.results.hidden = !this.switch.checked;
        this.deeper.hidden = true;
        this.depth.textContent = "";
        this.lines.replaceChildren();
    }

    begin() {
        this.forget();
        this.suggest(0);
        if (this.switch.checked && !this.element.hidden) this.search(SEARCHES);
    }

    /** @param {number[]} times */
    async search(times) {
        this.due = times.slice();
        this.deeper.hidden = true;
        while (!this.searching && this.due.length > 0) {
            const { due } = this;
            [this.searching] = due.splice(0, 1);
            this.results.setAttribute("aria-busy", "true");
            const given = { ...this.desk.here(), "engine.time": this.searching, "engine.lines": MOVES_SHOWN };
            const found = await this.helper.ask("analyse", given).catch(complain);
            this.searching = 0;
            if (!found || due !== this.due) continue;
            if (found.moves.every(({ exact }) => exact)) this.due = [];
            this.show(found);
        }
    }

    /** @param {import("./library.js").Answers["analyse"]} found */
    show({ chances, depth, moves }) {
        const { game, viewer, isEditable } = this.desk;
        if (!game) return;
        const isExact = moves.every(({ exact }) => exact);
        const shares = [chances, 1 - chances];
        const names = game.data.players;
        this.depth.textContent = moves.length === 0 ? "" : isExact ? SAY.proven : SAY.depth(depth);
        this.deeper.hidden = isExact || this.due.length > 0;
        this.results.setAttribute("aria-busy", String(this.due.length > 0));
        this.gauge.style.setProperty("--share", percent(chances));
        this.gauge.replaceChildren(...shares.map((share, side) =>
            make("span", "", make("bdi", "", names[side]), make("b", "", percent(share)))));
        this.lines.replaceChildren(...moves.map(({ move, chances: expected, stones, line }) => {
            const [name, ...rest] = line;
            const control = button(make("b", "", name), () => this.desk.play(move), "line");
            control.append(make("span", "value", percent(expected)), make("span", "faint", rest.join(" ")));
            control.disabled = !isEditable;
            control.title = SAY.valued(name, names[viewer.moment.frame.state.turn], percent(expected), stones);
            return withAttributes(control, { "aria-label": control.title });
        }));
        this.suggest(moves.length > 0 ? moves[0].move : 0);
    }
}
