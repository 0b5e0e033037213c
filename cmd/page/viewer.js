/* One game on the screen: where in it we are, and the buttons and keys that change that. */

/** The lines of the buttons' pictures. */
const ICONS = {
    first: "M6 5v14M18 5l-7 7 7 7",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    last: "M18 5v14M6 5l7 7-7 7",
    flip: "M8 19V5L4 9m12-4v14l4-4",
};

class Viewer {
    /** @param {() => void} moved called when the user has gone to another moment, or turned the board */
    constructor(moved) {
        this.moved = moved;
        /** These two are set when a game is opened, which comes before all else. */
        this.game = /** @type {Game} */ (/** @type {unknown} */ (null));
        this.moment = /** @type {Moment} */ (/** @type {unknown} */ (null));
        /** How many handfuls of the move have been sown; 0 for the whole move. */
        this.handful = 0;
        this.byHandfuls = false;
        /** Whether the moves are a puzzle's answer that has not been asked for. */
        this.hidden = false;
        this.board = new Board();
        this.sheet = new Sheet((moment) => this.go(moment));
        this.graph = new Graph((moment) => this.go(moment));

        /** @type {Record<string, () => void>} */
        this.keys = {
            home: () => this.go(this.game.start),
            arrowleft: () => this.back(),
            arrowright: () => this.forward(),
            end: () => this.go(this.game.end),
            f: () => this.flip(),
            h: () => this.toggleHandfuls(),
        };
        const { home, arrowleft, arrowright, end, f, h } = this.keys;
        this.buttons = {
            first: Viewer.button("first", home),
            back: Viewer.button("back", arrowleft),
            forward: Viewer.button("forward", arrowright),
            last: Viewer.button("last", end),
            flip: Viewer.button("flip", f),
            handfuls: withAttributes(makeButton("handfuls", "", h, WORDS.handfuls), { title: WORDS.handfulsHint }),
            reveal: makeButton("reveal", "", () => this.answer(""), WORDS.reveal),
        };
        const controls = make("div", "controls", ...Object.values(this.buttons));
        withAttributes(controls, { role: "group", "aria-label": WORDS.controls });
        this.fault = withAttributes(make("p", "fault"), { role: "alert" });
        this.detour = make("span", "");
        this.banner = make("div", "banner", this.detour, makeButton("", "", () => this.leave(), WORDS.leave));
        this.panel = make("div", "panel");
        this.caption = withAttributes(make("div", "caption"), { role: "status" });
        const stage = make("div", "stage", this.fault, this.board.element, controls, this.panel, this.graph.element,
            this.banner, this.caption);
        this.margin = make("div", "margin", this.sheet.element);
        this.element = make("div", "viewer", make("div", "spread", stage, this.margin));
    }

    /**
     * @param {keyof ICONS} name
     * @param {() => void} action
     */
    static button(name, action) {
        const [label, key] = WORDS.buttons[name];
        const lines = makeShape("path", { d: ICONS[name] });
        const icon = makeShape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, lines);
        return withAttributes(makeButton(name, label, action, icon), { title: `${label} (${key})` });
    }

    /** @param {Game} game */
    open(game) {
        const { fault, task } = game.data;
        this.game = game;
        this.moment = game.start;
        this.handful = 0;
        this.hidden = task !== undefined && game.end !== game.start;
        this.fault.hidden = !fault;
        if (fault)
            this.fault.replaceChildren(make("b", "", say(WORDS.fault, { line: fault.line })), " ", fault.message);
        this.buttons.handfuls.hidden = !game.hasRelays;
        this.element.classList.toggle("puzzle", task !== undefined);
        this.board.open(game);
        this.sheet.open(game);
        this.graph.open(game);
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
        if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
        const key = event.key.toLowerCase();
        const choices = this.moment.previous ? this.moment.previous.choices : [];
        if (key in this.keys && (key === "f" || !this.hidden)) {
            this.keys[key]();
        } else if (key === "escape" && this.moment.instead) {
            this.leave();
        } else if ((key === "arrowdown" || key === "arrowup") && choices.length > 1) {
            const step = key === "arrowdown" ? 1 : choices.length - 1;
            this.go(choices[(choices.indexOf(this.moment) + step) % choices.length]);
        } else {
            return;
        }
        event.preventDefault();
    }

    forward() {
        const { moment, handful } = this;
        if (handful > 0) this.go(moment, handful < moment.handfuls.length ? handful + 1 : 0);
        else if (moment.next) this.go(moment.next, this.byHandfuls && moment.next.handfuls.length > 0 ? 1 : 0);
    }

    back() {
        const { moment, handful } = this;
        const earlier = handful > 0 ? handful - 1 : this.byHandfuls ? moment.handfuls.length : 0;
        if (earlier > 0) this.go(moment, earlier);
        else if (moment.previous) this.go(moment.previous);
    }

    leave() {
        if (this.moment.instead) this.go(this.moment.instead);
    }

    flip() {
        this.board.turned = !this.board.turned;
        this.go(this.moment, this.handful);
    }

    /** On a relay, it starts that from its first handful. */
    toggleHandfuls() {
        if (!this.game.hasRelays) return;
        this.byHandfuls = !this.byHandfuls;
        this.go(this.moment, this.byHandfuls && this.moment.handfuls.length > 0 ? 1 : 0);
    }

    reveal() {
        this.hidden = false;
        this.show(this.moment, this.handful);
    }

    /**
     * Plays the first move of a puzzle's answer.
     * @param {string} praise
     */
    answer(praise) {
        const hadFocus = this.element.contains(document.activeElement);
        this.go(this.game.main[1]);
        if (praise) this.caption.prepend(make("p", "praise", praise));
        if (hadFocus) this.buttons.forward.focus({ preventScroll: true });
    }

    /** @param {Attempt} attempt */
    attempt([, move, isAnswer]) {
        const hadFocus = this.caption.contains(document.activeElement);
        if (isAnswer) this.answer(WORDS.right);
        else this.caption.replaceChildren(this.task(), make("p", "wrong", say(WORDS.wrong, { move })));
        if (hadFocus && !isAnswer) this.buttons.reveal.focus({ preventScroll: true });
    }

    /**
     * The legal moves of a puzzle from one hole.
     * @param {number} hole
     */
    attemptsFrom(hole) {
        const { task } = this.game.data;
        return task ? task.moves.filter(([from]) => from === hole) : [];
    }

    /** @param {number} hole */
    makeWays(hole) {
        return make("p", "ways", ...this.attemptsFrom(hole).map((attempt) =>
            makeButton("", "", () => this.attempt(attempt), attempt[1])));
    }

    /** @param {number} hole */
    attemptHole(hole) {
        const attempts = this.attemptsFrom(hole);
        if (attempts.length === 1) this.attempt(attempts[0]);
        else this.caption.replaceChildren(this.task(), make("p", "", WORDS.whichWay), this.makeWays(hole));
    }

    /** @param {Moment} moment */
    go(moment, handful = 0) {
        this.show(moment, handful);
        this.moved();
    }

    /**
     * Goes to a move by sowing it.
     * @param {Moment} moment
     */
    async play(moment) {
        this.tell(moment, 0);
        if (await this.board.sow(moment)) this.moved();
    }

    /** @param {Moment} moment */
    show(moment, handful = 0) {
        this.board.show(this.tell(moment, handful));
        const { task } = this.game.data;
        if (task && this.hidden)
            this.board.offer(task.moves.map(([hole]) => ({ hole })), ({ hole }) => this.attemptHole(hole));
    }

    /**
     * Brings all but the board to a moment, and returns what the board should show.
     * @param {Moment} moment
     * @param {number} handful
     */
    tell(moment, handful) {
        const { game, buttons } = this;
        const frame = handful > 0 ? game.handfulsOf(moment)[handful - 1] : moment.frame;
        this.moment = moment;
        this.handful = handful;
        if (handful > 0) this.byHandfuls = true;
        if (moment !== game.start) this.hidden = false;
        this.element.classList.toggle("unsolved", this.hidden);
        this.element.classList.toggle("astray", moment.instead !== null);
        if (moment.instead) this.detour.textContent = say(WORDS.variation, { move: game.nameOf(moment.instead) });
        this.caption.replaceChildren(...this.hidden ? [this.task()] : this.story(frame));
        buttons.handfuls.setAttribute("aria-pressed", String(this.byHandfuls));
        // A button that was really disabled would lose the keyboard's focus.
        buttons.first.setAttribute("aria-disabled", String(!moment.previous));
        buttons.back.setAttribute("aria-disabled", String(!moment.previous));
        buttons.forward.setAttribute("aria-disabled", String(!moment.next && handful === 0));
        buttons.last.setAttribute("aria-disabled", String(moment === game.end && handful === 0));
        this.graph.show(moment);
        this.sheet.show(moment);
        return frame;
    }

    task() {
        const { task } = this.game.data;
        return make("div", "", make("p", "", make("b", "", task ? task.words : "")), make("p", "", WORDS.choose),
            this.makeWays(NO_HOLE));
    }

    /** @param {Frame} frame */
    story({ sentence }) {
        const { game, moment, handful } = this;
        const name = make("b", "", moment.previous ? game.nameOf(moment) : WORDS.theStart);
        const count = moment.handfuls.length;
        if (handful > 0) return [make("p", "", name, say(WORDS.handful, { number: handful, count, sentence }))];
        return [
            make("p", "", name, ` ${sentence} `, make("b", "", moment.round)),
            make("p", "", ...makeRemarks(moment.comment)),
            ...(moment === game.end && !game.data.task ? [makeEnding(game.data)] : []),
        ];
    }
}
