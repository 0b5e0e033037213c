/* The board, drawn from the geometry that comes with a game, and the players on either side of it. */

/** In pixels. Narrower pits leave no room for stores at the ends of the board, and then none for stones. */
const NARROWEST_PIT = 34;
const WIDEST_PIT = 104;
/** So that the buttons fit under the board: the window's height in pits, besides those of the rows. */
const PITS_BESIDE_ROWS = 5.5;
/** In milliseconds: the time for one stone, and the most for a handful and for a move. */
const STONE_TIME = 110;
const HANDFUL_TIME = 1400;
const MOVE_TIME = 5000;
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Board {
    constructor() {
        this.bars = [make("div", "player upper"), make("div", "player lower")];
        this.grid = make("div", "pits");
        this.wood = withAttributes(make("div", "wood"), { role: "group", "aria-label": WORDS.board });
        this.element = make("div", "board", this.bars[0], this.wood, this.bars[1]);
        /** @type {Game | undefined} */
        this.game = undefined;
        /** @type {Map<number, Hole>} */
        this.holes = new Map();
        this.turned = false;
        /** What the holes were made for, and how they were placed. */
        this.made = "";
        /** @type {boolean | undefined} */
        this.placed = undefined;
        /** Counts what is shown, so that a sowing knows when it has been overtaken. */
        this.showings = 0;
        /** @type {(offer: any) => void} */
        this.pick = () => {};
        new ResizeObserver(() => this.fit()).observe(this.bars[0]);
    }

    /** @param {Game} game */
    open(game) {
        const { board } = game.data;
        this.game = game;
        this.showings++;
        if (this.made === JSON.stringify(board)) return;
        this.made = JSON.stringify(board);
        this.placed = undefined;
        this.holes.clear();
        for (const [number, data] of board.holes.entries())
            if (data) this.holes.set(number, this.listenTo(new Hole(number, data, board.sides)));
        this.wood.classList.toggle("deep", board.rows > 2);
        this.wood.style.setProperty("--columns", String(board.columns));
        this.wood.style.setProperty("--rows", String(board.rows));
        this.fit();
    }

    fit() {
        const width = this.bars[0].clientWidth;
        if (!this.game || width === 0) return;
        const { rows, columns } = this.game.data.board;
        const hasStores = [...this.holes.values()].some((hole) => hole.isStore);
        const stacked = !hasStores || width / (columns + 2.3) < NARROWEST_PIT * 1.1;
        const widest = Math.min(WIDEST_PIT, Math.max(NARROWEST_PIT, window.innerHeight / (PITS_BESIDE_ROWS + rows)));
        const cell = Math.min(widest, width / (columns + (stacked ? 0.3 : 2.3)));
        this.wood.classList.toggle("stacked", stacked);
        this.wood.classList.toggle("crowded", cell < NARROWEST_PIT);
        this.wood.style.setProperty("--cell", `${cell}px`);
    }

    /**
     * Puts the holes in their cells, and in the order in which they are read.
     * @param {Geometry} geometry
     */
    place({ rows, columns }) {
        const cells = [...this.holes.values()].map((hole) => this.turned
            ? { hole, row: rows - 1 - hole.row, column: columns - 1 - hole.column }
            : { hole, row: hole.row, column: hole.column });
        this.grid.replaceChildren();
        this.wood.replaceChildren(this.grid);
        for (const { hole, row, column } of cells.sort((a, b) => a.row - b.row || a.column - b.column)) {
            const { classList, style } = hole.element;
            classList.toggle("upper", 2 * row < rows);
            classList.toggle("right", 2 * column >= columns);
            if (!hole.isStore) style.gridArea = `${hole.kind === "pit" ? row + 1 : 1} / ${column + 1}`
                + ` / span ${hole.kind === "pit" ? 1 : rows}`;
            (hole.isStore ? this.wood : this.grid).append(hole.element);
        }
        this.placed = this.turned;
    }

    /** @param {Frame} frame */
    show(frame) {
        this.showings++;
        this.draw(frame);
    }

    /** @param {Frame} frame */
    draw(frame) {
        if (!this.game) return;
        const { board, players } = this.game.data;
        if (this.placed !== this.turned) this.place(board);
        for (const hole of this.holes.values()) hole.show(frame);
        this.bars.forEach((bar, below) => {
            const side = board.upper ^ Number(this.turned) ^ below;
            bar.replaceChildren(
                makeBadge(board.sides, side),
                make("bdi", "name", players[side]),
                make("span", "turn", frame.state.turn === side ? WORDS.toMove : ""),
                make("b", "score", figureOf(frame.state.score(side))),
            );
        });
    }

    /**
     * Lets the user choose among some holes, until the board next changes.
     * @template {Offer} T
     * @param {T[]} offers
     * @param {(offer: T) => void} [pick]
     */
    offer(offers, pick = () => {}) {
        this.pick = pick;
        for (const hole of this.holes.values()) hole.offer(offers.find((offer) => offer.hole === hole.number));
        const holes = [...this.holes.values()];
        const focused = holes.find((hole) => hole.element === document.activeElement);
        const chosen = focused && (focused.offered ? focused : holes.find((hole) => hole.offered));
        if (chosen) {
            chosen.element.focus({ preventScroll: true });
            this.aim(chosen.offered);
        }
    }

    /** @param {Offer | undefined} offer */
    aim(offer) {
        for (const hole of this.holes.values())
            hole.element.classList.toggle("aimed", offer !== undefined && offer.landing === hole.number);
    }

    /** @param {Hole} hole */
    listenTo(hole) {
        const { element } = hole;
        const choose = () => hole.offered && this.pick(hole.offered);
        for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => this.aim(hole.offered));
        for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => this.aim(undefined));
        // After a click, the arrow keys still step through the game.
        element.addEventListener("mousedown", (event) => event.preventDefault());
        element.addEventListener("click", choose);
        element.addEventListener("keydown", (event) => {
            if (!hole.offered || event.altKey || event.ctrlKey || event.metaKey) return;
            if (event.key === "Enter" || event.key === " ") choose();
            else if (event.key in ARROWS) this.focusBeside(hole, ARROWS[event.key]);
            else return;
            event.preventDefault();
            event.stopPropagation();
        });
        return hole;
    }

    /**
     * Goes to the nearest offered hole in a direction.
     * @param {Hole} from
     * @param {[number, number]} direction
     */
    focusBeside(from, [across, down]) {
        const ahead = (/** @type {Hole} */ hole) =>
            (this.turned ? -1 : 1) * (across * (hole.column - from.column) + down * (hole.row - from.row));
        const aside = (/** @type {Hole} */ hole) => Math.abs(across ? hole.row - from.row : hole.column - from.column);
        const [nearest] = [...this.holes.values()].filter((hole) => hole.offered && ahead(hole) > 0)
            .sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b));
        if (nearest) nearest.element.focus();
    }

    /**
     * The holes that a handful added to, once for each stone. They are found from the last one back,
     * as a handful need not start beside the hole that it came from.
     * @param {State} before
     * @param {Frame} frame
     */
    pathOf(before, { state, last, taken, backwards }) {
        const holes = [...this.holes.values()];
        const gains = new Map(holes.map(({ number, isStore }) => [number, isStore && taken.size > 0 ? 0
            : state.count(number) + (taken.get(number) || 0) - before.count(number)]));
        const earlier = new Map(holes.map(({ number, next }) => backwards ? [number, next] : [next, number]));
        const path = [];
        for (let hole = last, idle = 0; idle < holes.length; hole = Number(earlier.get(hole))) {
            const gain = gains.get(hole) || 0;
            idle = gain > 0 ? 0 : idle + 1;
            if (gain > 0) path.push(hole);
            gains.set(hole, gain - 1);
        }
        return path.reverse();
    }

    /**
     * Draws a move bit by bit, and after each bit yields how long it should be seen.
     * @param {State} before
     * @param {Frame[]} frames one for each handful
     */
    *sowing(before, frames) {
        const time = Math.min(HANDFUL_TIME, MOVE_TIME / frames.length);
        for (const [i, frame] of frames.entries()) {
            const state = (i > 0 ? frames[i - 1].state : before).lifted(frame.from, frame.state);
            const bare = { ...frame, state, last: NO_HOLE, taken: new Map() };
            const path = this.pathOf(state, frame);
            const pause = Math.min(STONE_TIME, time / (path.length + 2));
            this.draw(bare);
            yield pause;
            for (const number of path) {
                const hole = this.holes.get(number);
                if (hole) hole.show(bare, hole.count + 1);
                yield pause;
            }
            this.draw(frame);
            yield pause;
        }
    }

    /**
     * Shows a move stone by stone. False if something else was shown before it was done.
     * @param {Moment} moment
     */
    async sow(moment) {
        const showing = ++this.showings;
        const deadline = performance.now() + 2 * MOVE_TIME;
        if (this.game && moment.previous && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
            const frames = moment.handfuls.length > 0 ? this.game.handfulsOf(moment) : [moment.frame];
            for (const pause of this.sowing(moment.previous.frame.state, frames)) {
                await new Promise((resolve) => setTimeout(resolve, pause));
                if (showing !== this.showings) return false;
                if (performance.now() > deadline) break;
            }
        }
        this.draw(moment.frame);
        return true;
    }
}
