/* The two scores through the game. A click or a drag goes to that move. */

/** The picture is stretched to its box, which must not stretch its lines. */
const EVEN_STROKE = { "vector-effect": "non-scaling-stroke" };

class Graph {
    /** @param {(ply: number) => void} choose */
    constructor(choose) {
        this.element = byId("graph");
        this.cursor = makeShape("path", { class: "cursor", ...EVEN_STROKE });
        this.plies = 0;
        this.height = 1;
        /** @param {MouseEvent} event */
        const point = (event) => {
            const { left, width } = this.element.getBoundingClientRect();
            choose(Math.round(this.plies * Math.min(1, Math.max(0, (event.clientX - left) / width))));
        };
        this.element.addEventListener("click", point);
        this.element.addEventListener("pointermove", (event) => {
            if (event.buttons === 1) point(event);
        });
    }

    /** @param {Game} game */
    open(game) {
        const scores = [0, 1].map((side) => game.main.map((moment) => moment.frame.state.score(side)));
        this.plies = game.end.ply;
        this.height = 1.1 * scores.flat().reduce((most, score) => Math.max(most, score), 1);
        this.element.toggleAttribute("hidden", this.plies === 0);
        this.element.setAttribute("viewBox", `0 ${-this.height} ${this.plies || 1} ${1.05 * this.height}`);
        const shapes = scores.map((values, side) => {
            const line = `M${values.map((score, ply) => `${ply} ${-score}`).join(" ")}`;
            return [
                makeShape("path", { class: `area side${side}`, d: `${line}V${this.height}H0Z` }),
                makeShape("path", { class: `line side${side}`, d: line, ...EVEN_STROKE }),
            ];
        });
        this.element.replaceChildren(...shapes.flat(), this.cursor);
    }

    /**
     * In a variation, the cursor stays where that left the game.
     * @param {Moment} moment
     */
    show(moment) {
        let played = moment;
        while (played.line > 0 && played.previous) played = played.previous;
        this.cursor.setAttribute("d", `M${played.ply} ${-this.height}V${this.height}`);
    }
}
