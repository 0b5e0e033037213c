/* The list of an archive's games or puzzles, read from the headings of their articles. */

/** More rows than this at once would make the list slow. */
const ROWS_AT_ONCE = 200;
/** @type {Record<string, [always: Column[], whereEntriesDiffer: Column[]]>} */
const COLUMNS = {
    games: [["number", "bottom", "top", "result", "moves"], ["event", "round", "date", "rules"]],
    puzzles: [["number", "puzzle", "source"], ["event", "rules"]],
};

/**
 * @param {HTMLElement} article
 * @param {number} index
 * @returns {Entry}
 */
function entryOf(article, index) {
    const header = article.getElementsByTagName("header")[0];
    /** @param {string} tag */
    const texts = (tag) => Array.from(header.getElementsByTagName(tag), (element) => String(element.textContent));
    const [[bottom = "", top = ""], [figures = ""], [puzzle = ""], names, values] =
        ["bdi", "b", "strong", "dt", "dd"].map(texts);
    const tags = new Map(names.map((name, i) => [name.toLowerCase(), values[i]]));
    const [event, round, date, rules, source] = ["event", "round", "date", "rules", "source"]
        .map((name) => tags.get(name) || "");
    const result = article.querySelector(".fault") ? `${figures.replace("*", "")} ${WORDS.faulty}`.trim() : figures;
    const { moves = "" } = header.dataset;
    return {
        number: index + 1,
        cells: { number: String(index + 1), bottom, top, result, moves, event, round, date, rules, source, puzzle },
        text: folded([bottom, top, puzzle, ...values].join("\n")),
        outcome: figures === "1/2-1/2" ? `${result} ${WORDS.terms.draw}` : result,
    };
}

class List {
    /**
     * @param {HTMLElement[]} articles
     * @param {(number: number) => string} addressOf a game
     * @param {() => void} changed called when the user has searched or sorted
     */
    constructor(articles, addressOf, changed) {
        this.addressOf = addressOf;
        this.entries = articles.map(entryOf);
        this.ofPuzzles = articles.length > 0 && articles.every((article) => article.classList.contains("task"));
        /** Those that the search finds, in the order chosen. */
        this.found = this.entries;
        const [always, others] = this.ofPuzzles ? COLUMNS.puzzles : COLUMNS.games;
        this.columns = always.concat(others.filter((column) =>
            this.entries.some((entry) => entry.cells[column] !== this.entries[0].cells[column])));
        /** A column, after a minus if the order is downwards; "" for that of the archive. */
        this.order = "";
        this.search = withAttributes(document.createElement("input"),
            { id: "search", type: "search", "aria-label": WORDS.search, placeholder: WORDS.searchHint });
        this.search.addEventListener("input", () => {
            this.select(this.search.value, this.order);
            changed();
        });
        this.headings = this.columns.map((column) => make("th", `of-${column}`, makeButton("", "", () => {
            this.select(this.search.value, (this.order || "number") === column ? `-${column}` : column);
            changed();
        }, WORDS.columns[column])));
        this.count = withAttributes(make("p", ""), { id: "found", role: "status" });
        this.body = make("tbody", "");
        const showMore = () => this.focusOn(this.found[this.body.children.length].number);
        this.more = makeButton("more", "", showMore, WORDS.more);
        this.header = make("header", "", make("h1", "", document.title), this.search);
        const table = make("table", "", make("thead", "", make("tr", "", ...this.headings)), this.body);
        this.element = withAttributes(make("section", "", this.header, this.count, table, this.more), { id: "list" });
        this.watcher = new IntersectionObserver((seen) => {
            if (seen.some((sight) => sight.isIntersecting)) this.addRows();
        }, { rootMargin: "600px" });
    }

    /**
     * @param {string} query
     * @param {string} order
     */
    select(query, order) {
        const sign = order.startsWith("-") ? -1 : 1;
        const column = this.columns.find((name) => name === order.replace(/^-/, "").toLowerCase()) || "number";
        if (this.search.value !== query) this.search.value = query;
        this.order = sign < 0 ? `-${column}` : column === "number" ? "" : column;
        this.found = searchEntries(this.entries, query, column, sign);
        const direction = sign < 0 ? "descending" : "ascending";
        for (const [i, heading] of this.headings.entries())
            heading.setAttribute("aria-sort", this.columns[i] === column ? direction : "none");
        const all = (this.ofPuzzles ? WORDS.puzzles : WORDS.games)(this.entries.length);
        this.count.textContent = query ? say(WORDS.found, { count: this.found.length, all }) : "";
        this.body.replaceChildren();
        this.addRows();
    }

    addRows() {
        const shown = this.body.children.length;
        this.body.append(...this.found.slice(shown, shown + ROWS_AT_ONCE).map((entry) => this.row(entry)));
        this.more.hidden = this.body.children.length === this.found.length;
        /* An observer tells only of change, and the end may have stayed in view: have it look afresh. */
        this.watcher.disconnect();
        this.watcher.observe(this.more);
    }

    /** @param {Entry} entry */
    row({ number, cells }) {
        const row = make("tr", "", ...this.columns.map((column) => make("td", `of-${column}`, cells[column])));
        const label = say(cells.puzzle ? WORDS.puzzleLink : WORDS.gameLink, cells);
        const link = withAttributes(make("a", "", cells.number), { href: this.addressOf(number), "aria-label": label });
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
        while (this.body.children.length <= place) this.addRows();
        this.body.children[place].getElementsByTagName("a")[0].focus();
    }
}
