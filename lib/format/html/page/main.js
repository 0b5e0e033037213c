/* The address says what is shown: #game=3&move=20, or the list as #search=ann&sort=-Date. */

/*
 * Browsers refuse a page that changes its address too often, as a key held down would. So after a
 * burst of changes within the window, each waits for a pause. Times are in milliseconds.
 */
const ADDRESS_BURST = 50;
const ADDRESS_WINDOW = 10000;
const ADDRESS_PAUSE = 300;

class Page {
    /** @param {Element[]} articles */
    constructor(articles) {
        this.articles = articles;
        this.title = document.title;
        this.list = new List(articles, () => this.writeAddress());
        /** @type {Viewer | null} */
        this.viewer = null;
        /** The game on the screen, from 1; 0 for the list. */
        this.number = 0;
        this.recentWrites = 0;
        this.waitingWrite = 0;
        byId("archive").hidden = articles.length === 1;
        this.list.select("", "");
        window.addEventListener("hashchange", () => this.readAddress(true));
        window.addEventListener("beforeprint", () => this.chooseWhatToPrint());
        document.addEventListener("keydown", (event) => {
            if (this.number && this.viewer) this.viewer.press(event);
        });
        this.readAddress(false);
    }

    /** @param {boolean} navigated whether the user came from elsewhere in the page */
    readAddress(navigated) {
        const address = new URLSearchParams(location.hash.slice(1));
        /** @param {string} name */
        const number = (name) => Math.max(0, parseInt(String(address.get(name)), 10) || 0);
        const left = this.number;
        window.clearTimeout(this.waitingWrite);
        this.number = this.articles.length === 1 ? 1 : this.articles[number("game") - 1] ? number("game") : 0;
        byId("list").hidden = this.number > 0;
        byId("viewer").hidden = this.number === 0;
        if (this.number === 0) {
            document.title = this.title;
            this.list.select(address.get("search") || "", address.get("sort") || "");
            this.list.focusOn(left);
            return;
        }
        const viewer = this.number === left && this.viewer ? this.viewer : this.openGame(navigated);
        const { game } = viewer;
        const moment = game.find(number("line"), address.has("move") ? number("move") : game.data.opening);
        viewer.turned = number("turned") > 0;
        viewer.show(moment, Math.min(number("handful"), moment.handfuls.length));
    }

    /** @param {boolean} navigated */
    openGame(navigated) {
        const game = new Game(this.articles[this.number - 1]);
        this.viewer = this.viewer || new Viewer(game, () => this.writeAddress());
        this.viewer.open(game);
        if (this.articles.length > 1) document.title = String(byId("heading").textContent);
        const place = this.list.placeOf(this.number);
        for (const [id, step] of Object.entries({ earlier: -1, later: 1 })) {
            const neighbour = place < 0 ? undefined : this.list.found[place + step];
            if (neighbour) byId(id).setAttribute("href", `#game=${neighbour.number}`);
            else byId(id).removeAttribute("href");
        }
        byId("all").setAttribute("href", this.listAddress());
        if (navigated) {
            window.scrollTo(0, 0);
            if (!byId("archive").contains(document.activeElement)) byId("heading").focus();
        }
        return this.viewer;
    }

    listAddress() {
        const { search, order } = this.list;
        return Page.address({ search: search.value, sort: order === COLUMNS[0] ? "" : order });
    }

    /** @param {Viewer} viewer */
    gameAddress({ moment: { ply, line }, handful, turned }) {
        return Page.address({ game: this.number, move: String(ply), line, handful, turned: Number(turned) });
    }

    /** @param {Record<string, string | number>} parts of which 0 and "" are left out */
    static address(parts) {
        const given = Object.entries(parts).filter(([, value]) => value);
        return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
    }

    writeAddress() {
        const address = this.number && this.viewer ? this.gameAddress(this.viewer) : this.listAddress();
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

    /** The game on the screen, or else the games that the search found. */
    chooseWhatToPrint() {
        const chosen = new Set(this.number ? [this.number] : this.list.found.map((entry) => entry.number));
        this.articles.forEach((article, index) => article.toggleAttribute("hidden", !chosen.has(index + 1)));
        byId("bulletin").classList.toggle("excerpt", chosen.size < this.articles.length);
    }
}

// This is set before the bulletins arrive, so that they are never laid out for the screen.
document.documentElement.classList.add("scripted");
document.addEventListener("DOMContentLoaded", () => new Page(Array.from(document.getElementsByTagName("article"))));
