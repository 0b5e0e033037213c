/* The work on a whole game, which takes a while: annotating it, and finding its puzzles to solve. */
import { Helper, linesOf } from "./library.js";
import { build, button, complain, section, statusLine, toast } from "./widgets.js";
import { SAY } from "./words.js";

/** For each move, so that a game takes about half a minute. */
const SECONDS = 0.25;

export class Coach {
    /** @param {import("./desk.js").Desk} desk */
    constructor(desk) {
        this.desk = desk;
        this.helper = new Helper();
        /**
         * The text of the record that is being worked on.
         * @type {string | null}
         */
        this.subject = null;
        /** @type {string[]} */
        this.puzzles = [];
        this.puzzle = 0;

        this.annotate = button(SAY.annotate, () => this.work("annotate", ({ record }) => this.adopt(record)));
        this.find = button(SAY.findPuzzles, () => this.work("puzzles", (found) => this.pose(linesOf(found), 0)));
        this.offers = make("div", "row", this.annotate, this.find);
        this.bar = withAttributes(build("progress", {}), { "aria-label": SAY.progress });
        this.stop = button(SAY.stop, () => this.helper.stop());
        this.working = make("div", "row", this.bar, this.stop);
        this.element = section("coach", SAY.coach, this.offers, this.working);

        this.count = statusLine("");
        this.next = button(SAY.nextPuzzle, () => this.pose(this.puzzles, this.puzzle + 1), "primary");
        const leave = button(SAY.leavePuzzles, () => desk.inTurn(() => desk.open(desk.index)));
        this.banner = section("puzzles", SAY.findPuzzles, this.count, this.next, leave);
        desk.on("opened", () => this.show());
        desk.on("moved", () => this.show());
    }

    show() {
        const { game, opened, isEditable, visiting } = this.desk;
        if (this.subject !== null && (!opened || opened.text !== this.subject)) {
            this.helper.stop();
            toast(SAY.overtaken);
        }
        this.element.hidden = !isEditable;
        this.offers.hidden = this.subject !== null;
        this.working.hidden = this.subject === null;
        this.annotate.disabled = this.find.disabled = !game || game.end === game.start;
        this.banner.hidden = !visiting;
        this.count.textContent = SAY.puzzleOf(this.puzzle + 1, this.puzzles.length);
        this.next.hidden = this.puzzle + 1 >= this.puzzles.length;
    }

    /**
     * @template {"annotate" | "puzzles"} Job
     * @param {Job} job
     * @param {(answer: import("./library.js").Answers[Job]) => unknown} use
     */
    async work(job, use) {
        const here = this.desk.here();
        const given = { ...here, "engine.time": SECONDS };
        this.subject = String(here.text);
        this.bar.removeAttribute("value");
        this.show();
        this.stop.focus({ preventScroll: true });
        const answer = await this.helper.ask(job, given, ({ done, total }) => {
            Object.assign(this.bar, { max: total, value: done });
        }).catch(complain);
        const hadFocus = document.activeElement === this.stop;
        this.subject = null;
        this.show();
        if (hadFocus) this.annotate.focus({ preventScroll: true });
        if (answer) use(answer);
    }

    /** @param {string} record */
    async adopt(record) {
        await this.desk.edit({ replace: record });
        toast(SAY.annotated);
    }

    /**
     * @param {string[]} puzzles
     * @param {number} index
     */
    pose(puzzles, index) {
        this.puzzles = puzzles;
        this.puzzle = index;
        if (puzzles.length === 0) toast(SAY.noPuzzles);
        else this.desk.inTurn(() => this.desk.visit(puzzles[index]));
    }
}
