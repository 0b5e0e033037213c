/* Many games at once: their list, the standings, the cross table and the opening tree. */
import { Grid } from "./grid.js";
import { Helper, linesOf } from "./library.js";
import { tellOmissions } from "./saving.js";
import { makeScoring } from "./scoring.js";
import { build, button, section, statusLine } from "./widgets.js";
import { SAY } from "./words.js";

/**
 * @typedef {import("./grid.js").Row} Row
 * @typedef {"games" | "players" | "cross" | "openings"} View
 */

const ALWAYS_LISTED = ["number", "bottom", "top", "result", "moves"];
const LISTED_IF_THEY_DIFFER = ["event", "round", "date", "rules"];

/**
 * An object has the keys that are numbers first, but a table has them after the player.
 * @param {Row[]} rows
 */
function columnsOf(rows) {
    const keys = [...new Set(rows.flatMap(Object.keys))];
    const numbers = keys.filter((key) => /^\d+$/.test(key)).sort((a, b) => Number(a) - Number(b));
    const first = ["place", "player"].filter((key) => keys.includes(key));
    return [...new Set([...first, ...numbers, ...keys])];
}

/**
 * A game as the search of the page of games wants it.
 * @param {Row} game
 * @returns {Entry}
 */
function entryOf({ number, result, bottom, top, event, round, date, rules }) {
    const outcome = `${result} ${result === "1/2-1/2" ? WORDS.terms.draw : ""}`;
    const text = folded([bottom, top, event, round, date, rules].join("\n"));
    return { number: Number(number), cells: /** @type {Entry["cells"]} */ ({ round }), text, outcome };
}

/** @param {Row} row */
function scoreOf({ games, wins, draws, losses }) {
    const parts = [wins, draws, losses].map((count, i) => {
        const part = make("span", `part${i}`);
        part.style.width = `${100 * Number(count) / Number(games)}%`;
        return part;
    });
    return withAttributes(make("span", "split", ...parts), { "aria-hidden": "true" });
}

export class Tournament {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {() => void} showBoard
     */
    constructor(desk, showBoard) {
        this.desk = desk;
        this.showBoard = showBoard;
        this.helper = new Helper();
        this.grid = new Grid();
        /** @type {View | null} */
        this.view = null;
        /** Counts what was asked for, so that a late table is known for one. */
        this.turn = 0;
        /** @type {Row[]} */
        this.games = [];
        /**
         * The openings that lead to the branch of the tree that is shown.
         * @type {string[]}
         */
        this.trail = [];

        this.title = make("h2", "");
        this.search = build("input", { type: "search", id: "search", placeholder: SAY.searchGames });
        this.search.setAttribute("aria-label", SAY.searchGames);
        this.search.oninput = () => this.showGames();
        this.crumbs = withAttributes(make("nav", "row"), { "aria-label": SAY.views.openings });
        this.status = statusLine("faint");
        this.omissions = make("div", "outcome");
        this.options = makeScoring(desk, () => this.show(this.view));
        this.element = section("tournament", SAY.tournament, make("div", "row head", this.title, this.search),
            this.options, this.crumbs, this.status, this.grid.element, this.omissions);
        desk.on("checked", () => {
            this.trail = [];
            this.show(this.view);
        });
    }

    /** @param {View | null} view */
    async show(view) {
        const turn = ++this.turn;
        if (view !== this.view) this.grid.element.hidden = true;
        this.view = view;
        this.element.hidden = view === null;
        if (view === null) return;
        this.title.textContent = SAY.views[view];
        this.search.hidden = view !== "games";
        this.options.hidden = view !== "players" && view !== "cross";
        this.crumbs.hidden = view !== "openings";
        this.status.textContent = SAY.working;
        this.omissions.replaceChildren();
        try {
            const draw = await (view === "games" ? this.fetchGames() : this.fetchTable(view));
            if (turn !== this.turn) return;
            this.grid.element.hidden = false;
            draw();
        } catch (error) {
            if (turn !== this.turn) return;
            this.grid.element.hidden = true;
            this.status.textContent = /** @type {Error} */ (error).message;
        }
    }

    async fetchGames() {
        const { games } = await this.helper.ask("list", this.desk.whole());
        return () => {
            this.games = games.map((game) => ({ ...game, result: game.result || SAY.faulty }));
            this.showGames();
        };
    }

    showGames() {
        const { desk, games } = this;
        const tests = testsOf(this.search.value);
        const found = tests.length > 0 ? games.filter((game) => tests.every((test) => test(entryOf(game)))) : games;
        const differing = LISTED_IF_THEY_DIFFER.filter((key) => games.some((game) => game[key] !== games[0][key]));
        this.status.textContent = SAY.found(found.length, games.length);
        this.grid.show(SAY.views.games, [...ALWAYS_LISTED, ...differing], found, (game, column) => {
            if (column === "result" && game.result === SAY.faulty) return make("b", "bad", SAY.faulty);
            if (column !== "number") return undefined;
            const open = () => desk.inTurn(() => desk.open(Number(game.number) - 1).then(this.showBoard));
            return withAttributes(button(String(game.number), open, "opener"), { "aria-label": SAY.openGame(game) });
        });
    }

    /** @param {View} view */
    async fetchTable(view) {
        const after = this.trail.slice(-1).map((moves) => ["table.after", moves]);
        const options = view === "openings" ? Object.fromEntries(after) : this.desk.scoring;
        const given = { ...this.desk.whole(), "table.of": view, "table.to": "json", ...options };
        const written = await this.helper.ask("table", given);
        /** @type {Row[]} */
        const rows = linesOf(written).map((row) => JSON.parse(row));
        return () => {
            this.status.textContent = rows.length > 0 ? "" : SAY.noRows[view === "openings" ? 1 : 0];
            this.grid.element.hidden = rows.length === 0;
            this.omissions.replaceChildren(...tellOmissions(written));
            if (view === "openings") this.showOpenings(rows);
            else this.grid.show(SAY.views[view], columnsOf(rows), rows);
        };
    }

    /** @param {Row[]} rows */
    showOpenings(rows) {
        const hadFocus = this.element.contains(document.activeElement);
        /** @param {string[]} trail */
        const climb = (trail) => {
            this.trail = trail;
            this.show("openings");
        };
        const steps = this.trail.map((moves, i) => moves.replace(this.trail[i - 1] || "", "").replace(/^[ ,]/, ""));
        const crumbs = [SAY.allOpenings, ...steps].map((step, i) => button(step, () => climb(this.trail.slice(0, i))));
        this.crumbs.replaceChildren(...crumbs);
        this.grid.show(SAY.views.openings, [...columnsOf(rows), "split"], rows, (row, column) => {
            const moves = String(row.opening);
            if (column === "opening") return button(moves, () => climb([...this.trail, moves]), "opener");
            return column === "split" ? scoreOf(row) : undefined;
        });
        if (hadFocus) crumbs[crumbs.length - 1].focus({ preventScroll: true });
    }
}
