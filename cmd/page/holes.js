/* One hole of the board: its stones, its marks, and the words for them. */

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_IN_PIT = 30;
const MOST_IN_STORE = 90;
const STONE_COLORS = 5;

/**
 * Stones lie on a spiral, so that those already there stay put when another comes.
 * @param {number} hole
 * @param {boolean} isLong
 * @param {number} count
 * @param {number} before how many of them were there already
 */
function drawStones(hole, isLong, count, before) {
    const shown = Math.max(0, Math.min(count, isLong ? MOST_IN_STORE : MOST_IN_PIT));
    const stretch = isLong ? 2.2 : 1;
    const spacing = Math.min(isLong ? 8 : 11, 37 / Math.sqrt(shown));
    const radius = Math.min(9.5, spacing * 0.86 * Math.sqrt(stretch));
    const picture = makeShape("svg", { viewBox: `-50 ${-50 * stretch} 100 ${100 * stretch}` });
    for (let i = 0; i < shown; i++) {
        const distance = spacing * Math.sqrt(i + 0.5);
        const angle = hole + i * GOLDEN_ANGLE;
        picture.append(makeShape("circle", {
            cx: (distance * Math.cos(angle)).toFixed(1),
            cy: (distance * Math.sin(angle) * stretch).toFixed(1),
            r: radius.toFixed(1),
            class: `stone${(hole + 2 * i) % STONE_COLORS}${i >= before ? " fresh" : ""}`,
        }));
    }
    return picture;
}

/** @param {number} count */
function figureOf(count) {
    return String(count).replace("-", "−");
}

/**
 * @param {string[]} sides
 * @param {number} side
 */
function makeBadge(sides, side) {
    return withAttributes(make("span", `owner side${side}`, sides[side][0]), { "aria-hidden": "true" });
}

/**
 * A hole that the user may choose.
 * @typedef {object} Offer
 * @property {number} hole
 * @property {number} [landing] marked while the hole is pointed at
 * @property {string} [words] for a screen reader
 * @property {boolean} [strong] it stands out from the others
 */

class Hole {
    /**
     * @param {number} number
     * @param {NonNullable<Geometry["holes"][0]>} data
     * @param {string[]} sides
     */
    constructor(number, [kind, side, row, column, next, label], sides) {
        this.sides = sides;
        this.number = number;
        this.kind = kind;
        this.side = side;
        this.row = row;
        this.column = column;
        this.next = next;
        this.label = label;
        this.isStore = kind === "store" || kind === "hand";
        this.element = make("div", `hole ${this.isStore ? "store" : kind}`);
        /** What it has shown since the board was opened; Infinity for nothing. */
        this.count = Infinity;
        this.words = "";
        /** @type {Offer | undefined} */
        this.offered = undefined;
    }

    /**
     * @param {Frame} frame
     * @param {number} count the frame's, or another while stones are being sown
     */
    show({ state, from, last, taken }, count = state.count(this.number)) {
        const { number, element, sides } = this;
        const marks = state.marks(number);
        const holder = state.holder(number);
        const loss = taken.get(number);
        const well = make("div", "well", drawStones(number, this.kind !== "pit", count, this.count));
        const figure = marks.includes("tuzdyk") ? "X" : marks.includes("closed") ? "–" : figureOf(count);
        const label = this.kind === "hand" ? WORDS.inHand : this.label;
        if (holder >= 0) well.append(makeBadge(sides, holder));
        if (loss) well.append(make("span", "loss", `−${loss}`));
        element.replaceChildren(well, make("div", "count", figure), make("div", "label", label));

        const words = marks.map((mark) => say(WORDS.marks[mark], { side: sides[holder] }));
        for (const mark of MARKS) element.classList.toggle(mark, marks.includes(mark));
        for (const side of [0, 1]) element.classList.toggle(`held${side}`, holder === side);
        element.classList.toggle("bare", count === 0);
        element.classList.toggle("debt", count < 0);
        if (element.classList.toggle("played", number === from)) words.push(WORDS.played);
        if (element.classList.toggle("landed", number === last)) words.push(WORDS.landed);
        if (element.classList.toggle("captured", Boolean(loss))) words.push(say(WORDS.captured, { count: loss || 0 }));
        const name = say(WORDS.holes[this.kind], { side: sides[this.side], label });
        const stones = count < 0 ? say(WORDS.debt, { stones: WORDS.stones(-count) }) : WORDS.stones(count);
        this.words = [`${name}: ${stones}`, ...words].join(", ");
        this.count = count;
        this.offer(undefined);
    }

    /** @param {Offer | undefined} offer */
    offer(offer) {
        const { element } = this;
        const words = offer && offer.words ? `${this.words}; ${offer.words}` : this.words;
        this.offered = offer;
        element.classList.toggle("offered", Boolean(offer));
        element.classList.toggle("strong", Boolean(offer && offer.strong));
        element.classList.remove("aimed");
        withAttributes(element, { role: offer ? "button" : "img", "aria-label": words, title: words });
        // One that has the keyboard's focus keeps it, until there are offers again.
        if (offer || element === document.activeElement) element.tabIndex = offer ? 0 : -1;
        else element.removeAttribute("tabindex");
    }
}
