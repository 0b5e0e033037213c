/* Playing the computer. It plays the side that bears its name, so the record is all that it needs. */
import { Helper } from "./library.js";
import { button, complain, section, statusLine } from "./widgets.js";
import { SAY } from "./words.js";

/** In milliseconds: an answer that came at once could not be followed. */
const LEAST_THOUGHT = 300;
const OUTCOME_OF_LOSS = ["0-1", "1-0"];

export class Match {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {number} levels
     * @param {() => void} again starts another game
     */
    constructor(desk, levels, again) {
        this.desk = desk;
        this.names = Array.from({ length: levels }, (_, i) => SAY.computer(i + 1));
        this.helper = new Helper();
        /**
         * The moment that it is thinking about.
         * @type {Moment | null}
         */
        this.pondered = null;
        this.status = statusLine("");
        this.resume = button(SAY.resume, () => this.think(), "primary");
        this.resign = button(SAY.resign, () => desk.edit({ result: OUTCOME_OF_LOSS[this.levels.indexOf(0)] }));
        this.takeBack = button(SAY.takeBack, () => desk.takeBack(this.firstToGo(desk.viewer.game.end)));
        this.again = button(SAY.again, again, "primary");
        this.element = section("match", SAY.match, this.status,
            make("div", "row", this.resume, this.takeBack, this.resign, this.again));
        desk.on("opened", () => this.show());
        desk.on("moved", () => {
            // After an undo, to move at once would make the user's next undo useless.
            if (this.isToMove() && !desk.byHand) this.think();
            this.show();
        });
    }

    /** For each side; 0 for a person. */
    get levels() {
        const { opened, isEditable } = this.desk;
        return ["bottom", "top"].map((side) => (opened && isEditable ? this.names.indexOf(opened.tags[side]) + 1 : 0));
    }

    isToMove() {
        const { game, opened, viewer } = this.desk;
        if (!game || !opened || opened.outcome !== "*" || viewer.moment !== game.end) return false;
        return this.levels[game.end.frame.state.turn] > 0;
    }

    /**
     * To take back the computer's move alone would only have it played again.
     * @param {Moment} moment
     */
    firstToGo(moment) {
        let first = moment;
        while (first.line === 0 && this.levels[first.side] > 0 && first.ply > 1 && first.previous)
            first = first.previous;
        return first;
    }

    async think() {
        const { desk } = this;
        const { moment } = desk.viewer;
        if (moment === this.pondered) return;
        this.pondered = moment;
        this.show();
        const level = this.levels[moment.frame.state.turn];
        const seed = Math.floor(Math.random() * 1e6);
        try {
            const [{ move }] = await Promise.all([
                this.helper.ask("choose", { ...desk.here(), "engine.level": level, "engine.seed": seed }),
                new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT)),
            ]);
            if (desk.viewer.moment === moment && this.isToMove()) await desk.play(move);
        } catch (error) {
            complain(/** @type {Error} */ (error));
        }
        if (this.pondered === moment) this.pondered = null;
        this.show();
    }

    show() {
        const { game, opened, viewer } = this.desk;
        const { levels } = this;
        this.element.hidden = !levels.some(Boolean);
        if (!game || !opened || this.element.hidden) return;
        const isOver = opened.outcome !== "*";
        const isDue = !isOver && levels[game.end.frame.state.turn] > 0;
        const loser = OUTCOME_OF_LOSS.indexOf(opened.outcome);
        const isPersonal = loser >= 0 && levels.includes(0);
        const ending = isPersonal ? SAY.ends[Math.sign(levels[loser])] : SAY.outcomes[opened.outcome];
        const going = viewer.moment !== game.end ? SAY.lookingBack : isDue ? SAY.thinking : SAY.yourMove;
        this.resume.hidden = !this.isToMove() || this.pondered !== null || !this.desk.byHand;
        this.status.textContent = isOver ? ending : this.resume.hidden ? going : "";
        this.resign.hidden = isOver || !levels.includes(0);
        this.takeBack.hidden = this.resign.hidden || !game.main.some(({ ply, side }) => ply > 0 && !levels[side]);
        this.again.hidden = !isOver;
    }
}
