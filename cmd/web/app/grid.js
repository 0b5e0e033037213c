/* A table that can be sorted by any column, and shows its rows a few hundred at a time. */
import { build, button } from "./widgets.js";
import { SAY } from "./words.js";

/** @typedef {Record<string, string | number | null>} Row */

const ROWS_AT_ONCE = 100;

/**
 * @param {Row[]} rows
 * @param {string} column
 * @param {number} sign -1 for downwards
 */
function sorted(rows, column, sign) {
    const cells = rows.map((row) => row[column] === 0 ? 0 : row[column] || "");
    const keys = column === "date" ? sortableDates(cells.map(String)) : cells;
    /** @type {(a: string | number, b: string | number) => number} */
    const compare = (a, b) => typeof a === "number" && typeof b === "number" ? a - b : COLLATOR.compare(`${a}`, `${b}`);
    return [...rows.keys()].sort((a, b) => sign * compare(keys[a], keys[b])).map((index) => rows[index]);
}

export class Grid {
    constructor() {
        this.head = make("tr", "");
        this.body = make("tbody", "");
        this.more = button(SAY.showMore, () => this.extend(ROWS_AT_ONCE));
        this.table = build("table", {}, make("thead", "", this.head), this.body);
        const scroller = build("div", { className: "scroller", tabIndex: 0 }, this.table);
        this.element = make("div", "grid", scroller, this.more);
        /** @type {Row[]} */
        this.rows = [];
        /** @type {string[]} */
        this.columns = [];
        /** @type {(row: Row, column: string) => Node | string} */
        this.cell = () => "";
        window.addEventListener("beforeprint", () => this.element.offsetParent && this.extend(this.rows.length));
    }

    /**
     * @param {string} title
     * @param {string[]} columns
     * @param {Row[]} rows
     * @param {(row: Row, column: string) => Node | string | undefined} special a cell that is more than its value
     */
    show(title, columns, rows, special = () => undefined) {
        this.table.setAttribute("aria-label", title);
        this.columns = columns;
        this.cell = (row, column) =>
            special(row, column) || make("div", "", String(row[column] === 0 ? 0 : row[column] || ""));
        this.head.replaceChildren(...columns.map((column) => {
            const heading = build("th", { scope: "col" }, button(SAY.columns[column] || column, () => {
                const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
                for (const other of this.head.children) other.removeAttribute("aria-sort");
                heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
                this.fill(sorted(rows, column, sign));
            }, "quiet"));
            return withAttributes(heading, { "data-column": column });
        }));
        this.fill(rows);
    }

    /** @param {Row[]} rows */
    fill(rows) {
        this.rows = rows;
        this.body.replaceChildren();
        this.extend(ROWS_AT_ONCE);
    }

    /** @param {number} count */
    extend(count) {
        const shown = this.body.children.length;
        for (const row of this.rows.slice(shown, shown + count)) {
            const line = make("tr", "", ...this.columns.map((column) =>
                withAttributes(make("td", "", this.cell(row, column)), { "data-column": column })));
            // A row's button is for the keyboard; a pointer may hit the row anywhere.
            const opener = line.querySelector("button");
            if (opener) line.onclick = ({ target }) => target === opener || opener.click();
            line.classList.toggle("opens", opener !== null);
            this.body.append(line);
        }
        this.more.hidden = shown + count >= this.rows.length;
    }
}
