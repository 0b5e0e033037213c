/* The course of a game: the chances if it is annotated, else the scores. A click or a drag goes to that move. */

/** The picture is stretched to its box, which must not stretch its lines. */
const EVEN_STROKE = { "vector-effect": "non-scaling-stroke" };

/**
 * A line through heights from 0 to 1, one for each moment, and the area between that and `base`.
 * @param {number[]} heights
 * @param {number} base
 * @param {number} side
 */
function drawCurve(heights, base, side) {
    const line = `M${heights.map((height, ply) => `${ply} ${Number((1 - height).toFixed(3))}`).join(" ")}`;
    return {
        area: makeShape("path", { class: `area side${side}`, d: `${line}V${1 - base}H0Z` }),
        line: makeShape("path", { class: `line side${side}`, d: line, ...EVEN_STROKE }),
    };
}

class Graph {
    /** @param {(moment: Moment) => void} choose */
    constructor(choose) {
        this.choose = choose;
        this.picture = makeShape("svg", { role: "img", preserveAspectRatio: "none" });
        this.cursor = makeShape("path", { class: "cursor", ...EVEN_STROKE });
        this.reading = make("bdi", "reading");
        this.plot = make("div", "plot");
        this.summary = make("div", "summary");
        this.element = make("div", "graph", make("div", "frame", this.plot), this.summary);
        /** @type {Moment[]} */
        this.moments = [];
        /** @type {string[]} */
        this.players = [];
        /** @type {string[]} */
        this.sides = [];
        this.ply = 0;
        /** @param {MouseEvent} event */
        const point = (event) => {
            const { left, width } = this.picture.getBoundingClientRect();
            const part = Math.min(1, Math.max(0, (event.clientX - left) / width));
            choose(this.moments[Math.round((this.moments.length - 1) * part)]);
        };
        this.picture.addEventListener("click", point);
        this.picture.addEventListener("pointermove", (event) => {
            if (event.buttons === 1) point(event);
        });
    }

    /** @param {Game} game */
    open(game) {
        const annotated = game.lines[0].some((moment) => moment.chances !== null);
        const mistakes = game.main.filter(mistakeOf);
        this.moments = game.main;
        this.players = game.data.players;
        this.sides = game.data.board.sides;
        this.element.hidden = game.end.ply === 0;
        this.element.classList.toggle("chances", annotated);
        const heights = annotated ? this.drawChances() : this.drawScores();
        this.picture.setAttribute("viewBox", `0 0 ${game.end.ply || 1} 1`);
        this.picture.append(this.cursor);
        this.plot.replaceChildren(this.picture, this.reading, ...mistakes.map((moment) => {
            const point = makeButton(`point ${gradeOf(mistakeOf(moment))}`, game.nameOf(moment),
                () => this.choose(moment));
            point.style.left = `${100 * moment.ply / game.end.ply}%`;
            point.style.top = `${100 * (1 - heights[moment.side][moment.ply])}%`;
            // The keyboard reaches them through the summary.
            point.tabIndex = -1;
            return point;
        }));
        const sides = annotated || mistakes.length > 0 ? [0, 1] : [];
        this.summary.replaceChildren(...sides.flatMap((side) =>
            this.sumUp(side, mistakes.filter((moment) => moment.side === side))));
    }

    /** A move that has none keeps the chances of the one before. */
    drawChances() {
        const first = this.moments.find((moment) => moment.chances !== null);
        let known = Number(first && first.chances);
        const heights = this.moments.map(({ chances }) => known = chances === null ? known : chances);
        const [below, above] = [0, 1].map((side) => drawCurve(heights, side, side));
        const even = makeShape("path", { class: "even", d: `M0 0.5H${heights.length - 1}`, ...EVEN_STROKE });
        this.picture.replaceChildren(below.area, above.area, even, below.line);
        this.picture.setAttribute("aria-label", say(WORDS.chances, { side: this.sides[0] }));
        return [heights, heights];
    }

    drawScores() {
        const scores = [0, 1].map((side) => this.moments.map((moment) => moment.frame.state.score(side)));
        const least = scores.flat().reduce((a, b) => Math.min(a, b));
        const most = scores.flat().reduce((a, b) => Math.max(a, b), least + 1);
        const heights = scores.map((values) => values.map((score) => (score - least) / (most - least)));
        this.picture.replaceChildren(...heights.flatMap((values, side) => Object.values(drawCurve(values, 0, side))));
        this.picture.setAttribute("aria-label", WORDS.scores);
        return heights;
    }

    /**
     * A player's mistakes, with a button for each kind that steps through them.
     * @param {number} side
     * @param {Moment[]} mistakes
     */
    sumUp(side, mistakes) {
        const counts = Object.entries(WORDS.mistakes).map(([mark, words]) => {
            const moments = mistakes.filter((moment) => mistakeOf(moment) === mark);
            if (moments.length === 0) return make("span", "none", words(0));
            const next = () => this.choose(moments.find((moment) => moment.ply > this.ply) || moments[0]);
            const button = makeButton(gradeOf(mark), "", next, words(moments.length));
            return withAttributes(button, { title: WORDS.nextMistake });
        });
        return [make("div", "who", makeBadge(this.sides, side), make("bdi", "", this.players[side])), ...counts];
    }

    /**
     * In a variation, the cursor stays where that left the game.
     * @param {Moment} moment
     */
    show(moment) {
        let played = moment;
        while (played.line > 0 && played.previous) played = played.previous;
        const { chances } = moment;
        const side = chances !== null && chances < 0.5 ? 1 : 0;
        this.ply = played.ply;
        this.cursor.setAttribute("d", `M${played.ply} 0V1`);
        this.reading.textContent = chances === null ? ""
            : say(WORDS.chancesNow, { name: this.players[side], percent: Math.round(100 * Math.abs(side - chances)) });
    }
}
