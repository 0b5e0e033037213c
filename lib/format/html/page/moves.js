/* The score sheet: a row for each pair of turns, broken by comments and variations. */

class Sheet {
    /** @param {(moment: Moment) => void} choose */
    constructor(choose) {
        this.element = byId("moves");
        this.choose = choose;
        /** @type {Map<Moment, HTMLElement>} */
        this.buttons = new Map();
        /** @type {HTMLElement | undefined} */
        this.current = undefined;
    }

    /** @param {Game} game */
    open(game) {
        const { leader } = game.data;
        const start = this.button(game, game.start);
        this.buttons = new Map([[game.start, start]]);
        this.element.replaceChildren(
            make("div", "pair head", start, make("div", "", SIDES[leader]), make("div", "", SIDES[1 - leader])),
            ...copyOf(game.article, ".preface"),
        );
        /** @type {HTMLElement[]} */
        let turns = [];
        let row = NaN;
        for (const moment of game.lines[0]) {
            if (moment.row !== row) {
                row = moment.row;
                turns = [make("div", "turns"), make("div", "turns")];
                this.element.append(make("div", "pair", make("div", "number", String(row)), ...turns));
            }
            turns[moment.side === leader ? 0 : 1].append(this.button(game, moment));
            if (moment.comment || moment.variations.length > 0) {
                this.element.append(this.addNotes(game, moment, make("div", "notes")));
                row = NaN;
            }
        }
        this.element.append(...copyOf(game.article, ".end"));
    }

    /**
     * @param {Game} game
     * @param {Moment} moment
     */
    button(game, moment) {
        const taken = [...moment.frame.taken.values()].reduce((sum, stones) => sum + stones, 0);
        const button = make("button", "move", moment.name || "Start");
        if (taken > 0) button.append(make("small", "", `+${taken}`));
        if (moment.previous)
            button.setAttribute("aria-label", `${game.numberOf(moment)} ${SIDES[moment.side]} ${moment.name}`);
        button.tabIndex = -1;
        button.addEventListener("click", () => this.choose(moment));
        this.buttons.set(moment, button);
        return button;
    }

    /**
     * @param {Game} game
     * @param {Moment} moment
     * @param {HTMLElement} parent
     */
    addNotes(game, moment, parent) {
        if (moment.comment) parent.append(make("bdi", "comment", moment.comment), " ");
        for (const first of moment.variations) parent.append(this.variation(game, first));
        return parent;
    }

    /**
     * @param {Game} game
     * @param {Moment} first
     */
    variation(game, first) {
        const element = make("div", "variation");
        let row = NaN;
        for (const moment of game.lines[first.line]) {
            const button = this.button(game, moment);
            if (moment.row !== row) button.prepend(make("span", "number", `${game.numberOf(moment)} `));
            element.append(button, " ");
            this.addNotes(game, moment, element);
            row = moment.variations.length > 0 ? NaN : moment.row;
        }
        return element;
    }

    /**
     * Only the current move is a stop for Tab, so that a long game is not in the keyboard's way.
     * @param {Moment} moment
     */
    show(moment) {
        const hadFocus = this.element.contains(document.activeElement);
        if (this.current) {
            this.current.removeAttribute("aria-current");
            this.current.tabIndex = -1;
        }
        this.current = this.buttons.get(moment);
        if (!this.current) return;
        this.current.setAttribute("aria-current", "step");
        this.current.tabIndex = 0;
        if (hadFocus) this.current.focus({ preventScroll: true });
        // scrollIntoView would move the page too, and take the board off a phone's screen.
        const { offsetTop, offsetHeight } = this.current;
        const { scrollTop, clientHeight } = this.element;
        if (offsetTop < scrollTop + 2 * offsetHeight || offsetTop > scrollTop + clientHeight - 3 * offsetHeight)
            this.element.scrollTop = offsetTop - clientHeight / 2;
    }
}
