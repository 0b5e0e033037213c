/* The board, and the players on either side of it. */

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_IN_PIT = 30;
const MOST_IN_STORE = 90;
const STONE_COLORS = 5;
/** In pixels. Narrower pits have no room for stones, nor the board for stores at its ends. */
const NARROWEST_PIT = 34;
const WIDEST_PIT = 104;
/** So that the buttons fit under the board on a phone that lies on its side. */
const PITS_IN_HEIGHT = 7.5;

/**
 * Stones lie on a spiral, so that those already there stay put when another comes.
 * @param {number} hole
 * @param {boolean} isStore
 * @param {number} count
 * @param {number} before how many of them were there already
 */
function drawStones(hole, isStore, count, before) {
    const shown = Math.min(count, isStore ? MOST_IN_STORE : MOST_IN_PIT);
    const stretch = isStore ? 2.2 : 1;
    const spacing = Math.min(isStore ? 8 : 11, 37 / Math.sqrt(shown));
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

class Board {
    constructor() {
        this.element = byId("board");
        this.pits = 1;
        new ResizeObserver(() => this.fit()).observe(byId("upper"));
    }

    fit() {
        const width = byId("upper").clientWidth;
        const crowded = width / (this.pits + 2.3) < NARROWEST_PIT;
        const widest = Math.min(WIDEST_PIT, Math.max(NARROWEST_PIT, window.innerHeight / PITS_IN_HEIGHT));
        const cell = Math.min(widest, width / (this.pits + (crowded ? 0.3 : 2.3)));
        this.element.classList.toggle("crowded", crowded);
        this.element.style.setProperty("--cell", `${cell}px`);
        this.element.style.setProperty("--pits", String(this.pits));
    }

    /** @param {Game} game */
    open(game) {
        this.pits = game.data.rows[0].length;
        this.fit();
    }

    /**
     * @param {Game} game
     * @param {Frame} frame
     * @param {State} before the board from which new stones are told
     * @param {boolean} turned
     */
    show(game, frame, before, turned) {
        const { data } = game;
        const upper = data.upper ^ Number(turned);
        const left = data.left ^ Number(turned);
        const parts = [upper, 1 - upper].map((side) => {
            const place = side === upper ? "upper" : "lower";
            const pits = turned ? data.rows[side].slice().reverse() : data.rows[side];
            const store = this.hole(data, frame, before, side * (this.pits + 1) + this.pits);
            store.classList.add("store", place, side === left ? "left" : "right");
            showPlayer(byId(place), game, frame.state, side);
            return [make("div", `row ${place}`, ...pits.map((pit) => this.hole(data, frame, before, pit))), store];
        });
        this.element.replaceChildren(...parts.flat());
    }

    /**
     * @param {GameData} data
     * @param {Frame} frame
     * @param {State} before
     * @param {number} hole
     */
    hole(data, frame, before, hole) {
        const side = hole > this.pits ? 1 : 0;
        const label = data.labels[hole];
        const count = frame.state.count(hole);
        const holder = frame.state.holder(hole);
        const taken = frame.taken.get(hole);
        const well = make("div", "well", drawStones(hole, !label, count, before.count(hole)));
        const element = make("div", "hole", well, make("div", "count", holder === TUZDYK ? "X" : String(count)));
        const words = [`${SIDES[side]}'s ${label || "store"}: ${counted(count, "stone")}`];
        /** @type {(className: string, meaning: string) => void} */
        const mark = (className, meaning) => {
            element.classList.add(className);
            words.push(meaning);
        };
        if (label) element.append(make("div", "label", label));
        if (holder) {
            const owner = holder === TUZDYK ? 1 - side : holder - 1;
            mark(`held${owner}`, holder === TUZDYK ? `${SIDES[owner]}'s tuzdyk` : `claimed by ${SIDES[owner]}`);
            well.append(make("span", `owner side${owner}`, SIDES[owner][0]));
        }
        if (hole === frame.from) mark("played", "played");
        if (hole === frame.last) mark("landed", "last stone");
        if (taken) {
            mark("captured", `${taken} captured`);
            well.append(make("span", "loss", `−${taken}`));
        }
        element.setAttribute("role", "img");
        element.setAttribute("aria-label", words.join(", "));
        element.title = words.join(", ");
        return element;
    }
}

/**
 * @param {HTMLElement} bar
 * @param {Game} game
 * @param {State} state
 * @param {number} side
 */
function showPlayer(bar, game, state, side) {
    const name = String(game.article.querySelectorAll("h2 bdi")[side].textContent);
    bar.replaceChildren(
        make("span", `owner side${side}`, SIDES[side][0]),
        make("bdi", "name", name),
        make("span", "turn", state.turn === side ? "to move" : ""),
        make("b", "score", String(state.score(side))),
    );
}
