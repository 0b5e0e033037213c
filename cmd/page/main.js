/* The address says what is shown: #game=3&move=20, the list as #search=ann&sort=-date, or else the tournament. */

/*
 * Browsers refuse a page that changes its address too often, as a key held down would. So after a
 * burst of changes within the window, each waits for a pause. Times are in milliseconds.
 */
const ADDRESS_BURST = 50;
const ADDRESS_WINDOW = 10000;
const ADDRESS_PAUSE = 300;

class Page {
    /** @param {HTMLElement[]} articles */
    constructor(articles) {
        this.articles = articles;
        this.title = document.title;
        this.tournament = document.getElementById("tournament");
        this.list = new List(articles, (game) => this.address({ game }), () => this.writeAddress());
        this.viewer = new Viewer(() => this.writeAddress());
        /** The game on the screen, from 1; else 0. */
        this.number = 0;
        this.tournamentScroll = 0;
        this.recentWrites = 0;
        this.waitingWrite = 0;
        this.heading = withAttributes(make("h1", ""), { id: "heading", tabindex: -1 });
        this.tags = make("div", "tags");
        this.links = {
            earlier: withAttributes(make("a", "", "‹"), { id: "earlier", "aria-label": WORDS.earlier }),
            all: withAttributes(make("a", "", this.list.ofPuzzles ? WORDS.allPuzzles : WORDS.all), { id: "all" }),
            later: withAttributes(make("a", "", "›"), { id: "later", "aria-label": WORDS.later }),
        };
        this.section = this.makeSection();
        if (this.tournament) this.list.search.before(this.makeLinks([]));
        byId("articles").before(this.list.element, this.section);
        this.list.select("", "");
        window.addEventListener("hashchange", () => this.readAddress(true));
        window.addEventListener("beforeprint", () => this.chooseWhatToPrint());
        matchMedia("print").addEventListener("change", () => this.chooseWhatToPrint());
        document.addEventListener("keydown", (event) => {
            if (this.number) this.viewer.press(event);
        });
        this.readAddress(false);
    }

    /** @param {HTMLElement[]} links */
    makeLinks(links) {
        const home = this.tournament ? [withAttributes(make("a", "", WORDS.tournament), { href: "#" })] : [];
        return withAttributes(make("nav", "links", ...home, ...links), { "aria-label": WORDS.archive });
    }

    makeSection() {
        const links = this.makeLinks(this.articles.length > 1 ? Object.values(this.links) : []);
        const keys = WORDS.keys.map(([names, action]) =>
            make("span", "", ...names.split(" ").map((name) => make("kbd", "", name)), action));
        const footer = make("footer", "", this.tags, make("p", "keys", ...keys));
        const header = make("header", "", this.heading, links);
        return withAttributes(make("section", "", header, this.viewer.element, footer), { id: "game" });
    }

    /** @param {boolean} navigated whether the user came from elsewhere in the page */
    readAddress(navigated) {
        const { list, viewer, tournament } = this;
        const address = new URLSearchParams(location.hash.slice(1));
        /** @param {string} name */
        const number = (name) => Math.max(0, parseInt(String(address.get(name)), 10) || 0);
        const left = this.number;
        const atHome = tournament !== null && !location.hash.includes("=");
        const only = this.articles.length === 1 && !atHome;
        window.clearTimeout(this.waitingWrite);
        this.number = only ? 1 : this.articles[number("game") - 1] ? number("game") : 0;
        if (tournament) this.showTournament(tournament, atHome);
        list.element.hidden = atHome || this.number > 0;
        this.section.hidden = this.number === 0;
        const [search, sort] = ["search", "sort"].map((name) => address.get(name) || "");
        if (search !== list.search.value || sort !== list.order) list.select(search, sort);
        if (this.number === 0) {
            document.title = this.title;
            if (!atHome) list.focusOn(left);
            return;
        }
        if (this.number !== left) this.openGame(navigated);
        const { game } = viewer;
        const moment = game.find(number("line"), address.has("move") ? number("move") : game.data.opening);
        viewer.board.turned = number("turned") > 0;
        viewer.show(moment, Math.min(number("handful"), moment.handfuls.length));
    }

    /**
     * @param {HTMLElement} tournament
     * @param {boolean} shown
     */
    showTournament(tournament, shown) {
        if (shown !== tournament.hidden) return;
        if (!shown) this.tournamentScroll = window.scrollY;
        tournament.hidden = !shown;
        // This waits until the game has gone, and the browser has scrolled as it would.
        requestAnimationFrame(() => window.scrollTo(0, shown ? this.tournamentScroll : 0));
    }

    /** @param {boolean} navigated */
    openGame(navigated) {
        const article = this.articles[this.number - 1];
        this.viewer.open(new Game(JSON.parse(String(article.getElementsByTagName("script")[0].textContent))));
        const [title, tags] = ["h2", "dl"].map((tag) => article.getElementsByTagName(tag)[0].cloneNode(true));
        this.heading.replaceChildren(...title.childNodes);
        this.tags.replaceChildren(tags);
        if (this.articles.length > 1) document.title = String(this.heading.textContent);
        const place = this.list.placeOf(this.number);
        for (const [i, link] of [this.links.earlier, this.links.later].entries()) {
            const neighbour = place < 0 ? undefined : this.list.found[place + 2 * i - 1];
            if (neighbour) link.setAttribute("href", this.address({ game: neighbour.number }));
            else link.removeAttribute("href");
        }
        this.links.all.setAttribute("href", this.address({}));
        if (navigated) {
            window.scrollTo(0, 0);
            if (!Object.values(this.links).some((link) => link === document.activeElement)) this.heading.focus();
        }
    }

    /**
     * Every address carries the search and the order, so that they outlive a reload.
     * @param {Record<string, string | number>} parts of which 0 and "" are left out
     * @returns {string}
     */
    address(parts) {
        const given = Object.entries({ ...parts, search: this.list.search.value, sort: this.list.order })
            .filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
        return `#${new URLSearchParams(given.length === 0 && this.tournament ? { search: "" } : given)}`;
    }

    writeAddress() {
        const { moment, handful, board: { turned } } = this.viewer;
        const address = this.address(!this.number ? {}
            : { game: this.number, move: String(moment.ply), line: moment.line, handful, turned: Number(turned) });
        const replaced = location.hash;
        const write = () => {
            if (location.hash !== replaced || address === replaced) return;
            this.recentWrites++;
            window.setTimeout(() => this.recentWrites--, ADDRESS_WINDOW);
            history.replaceState(null, "", address);
        };
        window.clearTimeout(this.waitingWrite);
        if (this.recentWrites < ADDRESS_BURST) write();
        else this.waitingWrite = window.setTimeout(write, ADDRESS_PAUSE);
    }

    /** The tournament or the game on the screen, or else the games in the list, and then any puzzles' answers. */
    chooseWhatToPrint() {
        const listed = this.list.element.hidden ? [] : this.list.found.map((entry) => entry.number);
        const numbers = this.number ? [this.number] : listed;
        const chosen = numbers.map((number) => this.articles[number - 1]);
        const answers = chosen.flatMap((article) => [...article.querySelectorAll(".answer")]);
        for (const article of this.articles) article.hidden = true;
        for (const article of chosen) {
            for (const remark of article.querySelectorAll("i"))
                remark.replaceWith(...makeRemarks(String(remark.textContent)));
            article.hidden = false;
            byId("articles").append(article);
        }
        byId("articles").classList.toggle("excerpt", chosen.length < this.articles.length);
        byId("answers").hidden = answers.length === 0;
        byId("answers").replaceChildren(make("h2", "", WORDS.answers));
        for (const answer of answers) byId("answers").append(answer.cloneNode(true));
    }
}

// This is set before the articles arrive, so that they are never laid out for the screen.
document.documentElement.classList.add("scripted");
document.addEventListener("DOMContentLoaded", () => new Page(Array.from(document.getElementsByTagName("article"))));
