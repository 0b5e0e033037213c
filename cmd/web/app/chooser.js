/* Starting a game: which one, by what rules, and against whom. */
import { House } from "./house.js";
import { admit } from "./intake.js";
import { clerk, textOf } from "./library.js";
import { build, button, converse, field, menu } from "./widgets.js";
import { SAY } from "./words.js";

const USUAL_LEVEL = 3;

/** @param {string} name */
const titleOf = (name) => name[0].toUpperCase() + name.slice(1);

export class Chooser {
    /**
     * It keeps what was chosen, for the next game.
     * @param {import("./desk.js").Desk} desk
     * @param {import("./library.js").Catalogue} catalogue
     */
    constructor(desk, { rules, levels }) {
        this.desk = desk;
        this.start = button(SAY.start, () => {}, "primary");
        this.house = new House((sound) => {
            this.start.disabled = !sound;
        });
        this.title = make("h3", "");
        const sets = rules.slice().sort((a, b) => b.popularity - a.popularity || COLLATOR.compare(a.name, b.name));
        this.entries = sets.map((set) => {
            const radio = build("input", { type: "radio", name: "game", value: set.name });
            radio.onchange = () => this.choose(set.name);
            const element = make("label", "", radio, make("b", "", titleOf(set.name)), make("small", "", set.summary));
            return { radio, element, popularity: set.popularity, text: folded(`${set.name} ${set.summary}`) };
        });
        const groups = SAY.reaches.map((title, rank) => make("div", "group", make("p", "", title),
            ...this.entries.filter(({ popularity }) => popularity === rank).map(({ element }) => element)));
        this.list = withAttributes(make("div", "games", ...groups.reverse()),
            { "role": "radiogroup", "aria-label": SAY.game });
        this.search = build("input", { type: "search", placeholder: SAY.searchRules(rules.length), autofocus: true });
        this.search.setAttribute("aria-label", this.search.placeholder);
        this.search.oninput = () => this.filter();
        const computers = Array.from({ length: levels }, (_, i) => [String(i + 1), SAY.level(i + 1, levels)]);
        this.opponent = Object.assign(menu([["", SAY.friend], ...computers]), { name: "opponent" });
        this.side = Object.assign(menu(SAY.playAs.map((label, i) => [String(i), label])), { name: "side" });
        this.opponent.onchange = () => {
            this.side.disabled = !this.opponent.value;
        };
    }

    /** @param {string} name */
    choose(name) {
        this.title.textContent = titleOf(name);
        this.house.choose(name);
    }

    filter() {
        const words = folded(this.search.value).split(/[\s-]+/);
        for (const { element, text } of this.entries) element.hidden = !words.every((word) => text.includes(word));
        this.list.classList.toggle("searched", this.search.value !== "");
        const found = this.entries.filter(({ element }) => !element.hidden);
        const named = found.find(({ radio }) => radio.value === words.join("-"));
        if (found.length > 0 && (named || !found.some(({ radio }) => radio.checked))) (named || found[0]).radio.click();
        if (named) named.element.scrollIntoView({ block: "nearest" });
    }

    /**
     * True if a game was begun.
     * @param {boolean} [withComputer] left out, as last time
     */
    async open(withComputer) {
        const { house, opponent, side, desk } = this;
        if (!house.name) {
            this.entries[0].radio.checked = true;
            this.choose(this.entries[0].radio.value);
            opponent.value = String(USUAL_LEVEL);
        }
        if (withComputer !== undefined) opponent.value = withComputer ? opponent.value || String(USUAL_LEVEL) : "";
        side.disabled = !opponent.value;
        const chosen = await converse(SAY.newGame, (close) => {
            this.start.onclick = () => close("start");
            return [
                make("div", "choosing", make("div", "catalogue", this.search, this.list),
                    build("div", { className: "about", tabIndex: 0 }, this.title, house.element, house.description)),
                house.refusal,
                make("footer", "row", field(SAY.opponent, opponent), field(SAY.side, side), this.start),
            ];
        }, "chooser");
        if (!chosen) return false;
        const names = [SAY.you, SAY.computer(Number(opponent.value))];
        const [first, second] = side.value === "0" ? names : names.reverse();
        const given = { rules: house.rules, ...(opponent.value && { first, second }) };
        const text = textOf(await clerk.ask("create", given));
        if (!await admit(desk, text, SAY.theNewGame)) return false;
        desk.viewer.board.turned = desk.opened !== null && desk.opened.tags.top === SAY.you;
        desk.viewer.go(desk.viewer.moment);
        return true;
    }
}
