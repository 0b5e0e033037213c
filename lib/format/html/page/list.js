/* The list of an archive's games, read from their bulletins. */

/**
 * @typedef {object} Entry
 * @property {number} number from 1
 * @property {Record<string, string>} cells
 * @property {string} text what a search looks in
 */

/** More rows than this at once would make the list slow. */
const ROWS_AT_ONCE = 200;
const COLUMNS = ["#", "Bottom", "Top", "Result", "Moves", "Event", "Round", "Date", "Rules"];
/** The other columns are left out where all games agree. */
const ALWAYS_SHOWN = 5;
const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/**
 * Without letter case or accents.
 * @param {string} text
 */
function folded(text) {
    return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/**
 * @param {Element} article
 * @param {number} index
 * @returns {Entry}
 */
function entryOf(article, index) {
    const header = article.getElementsByTagName("header")[0];
    /** @param {string} tag */
    const texts = (tag) => Array.from(header.getElementsByTagName(tag), (element) => String(element.textContent));
    const [players, [result], names, values] = ["bdi", "b", "dt", "dd"].map(texts);
    const tags = names.map((name) => name.toLowerCase());
    const outcome = article.querySelector(".fault") ? "fault" : result;
    const own = [String(index + 1), ...players, outcome, String(header.dataset.moves)];
    const cells = COLUMNS.map((column, i) => [column, own[i] || values[tags.indexOf(column.toLowerCase())] || ""]);
    const text = folded(players.concat(outcome, values).join("\n"));
    return { number: index + 1, cells: Object.fromEntries(cells), text };
}

class List {
    /**
     * @param {Element[]} articles
     * @param {() => void} changed called when the user has searched or sorted
     */
    constructor(articles, changed) {
        this.entries = articles.map(entryOf);
        /** Those that the search finds, in the order chosen. */
        this.found = this.entries;
        this.columns = COLUMNS.filter((column, i) =>
            i < ALWAYS_SHOWN || this.entries.some((entry) => entry.cells[column] !== this.entries[0].cells[column]));
        this.search = /** @type {HTMLInputElement} */ (byId("search"));
        /** A column's name, after a minus if the order is downwards. */
        this.order = COLUMNS[0];
        this.headings = this.columns.map((column) => {
            const button = make("button", "", column);
            button.addEventListener("click", () => {
                this.select(this.search.value, this.order === column ? `-${column}` : column);
                changed();
            });
            return make("th", List.classOf(column), button);
        });
        byId("columns").append(make("tr", "", ...this.headings));
        this.search.addEventListener("input", () => {
            this.select(this.search.value, this.order);
            changed();
        });
        byId("more").addEventListener("click", () => this.focusOn(this.found[byId("games").childElementCount].number));
        this.watcher = new IntersectionObserver((seen) => {
            if (seen.some((sight) => sight.isIntersecting)) this.addRows();
        }, { rootMargin: "600px" });
    }

    /** @param {string} column */
    static classOf(column) {
        return column === COLUMNS[0] ? "number" : `of-${folded(column)}`;
    }

    /**
     * @param {string} query words that a game's heading must all have
     * @param {string} order
     */
    select(query, order) {
        const words = folded(query).split(/\s+/);
        const sign = order.startsWith("-") ? -1 : 1;
        const column = this.columns.find((name) => name === order.replace(/^-/, "")) || COLUMNS[0];
        if (this.search.value !== query) this.search.value = query;
        this.order = sign < 0 ? `-${column}` : column;
        this.found = this.entries
            .filter((entry) => words.every((word) => entry.text.includes(word)))
            .sort((a, b) => sign * COLLATOR.compare(a.cells[column], b.cells[column]));
        const direction = sign < 0 ? "descending" : "ascending";
        for (const [i, heading] of this.headings.entries())
            heading.setAttribute("aria-sort", this.columns[i] === column ? direction : "none");
        byId("found").textContent = query ? `${this.found.length} of ${counted(this.entries.length, "game")}` : "";
        byId("games").replaceChildren();
        this.addRows();
    }

    addRows() {
        const body = byId("games");
        const shown = body.childElementCount;
        body.append(...this.found.slice(shown, shown + ROWS_AT_ONCE).map((entry) => this.row(entry)));
        byId("more").hidden = body.childElementCount === this.found.length;
        /* An observer tells only of change, and the end may have stayed in view: have it look afresh. */
        this.watcher.disconnect();
        this.watcher.observe(byId("more"));
    }

    /** @param {Entry} entry */
    row({ number, cells }) {
        const row = make("tr", "", ...this.columns.map((column) => make("td", List.classOf(column), cells[column])));
        const link = make("a", "", String(number));
        link.setAttribute("href", `#game=${number}`);
        link.setAttribute("aria-label", `Game ${number}: ${cells.Bottom} against ${cells.Top}`);
        row.children[0].replaceChildren(link);
        row.addEventListener("click", (event) => {
            if (event.target !== link) link.click();
        });
        return row;
    }

    /**
     * Where a game stands among those found, or -1.
     * @param {number} number
     */
    placeOf(number) {
        return this.found.findIndex((entry) => entry.number === number);
    }

    /** @param {number} number */
    focusOn(number) {
        const place = this.placeOf(number);
        if (place < 0) return;
        while (byId("games").childElementCount <= place) this.addRows();
        byId("games").children[place].getElementsByTagName("a")[0].focus();
    }
}
