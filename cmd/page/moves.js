/* The score sheet: a row for each pair of turns, broken by comments, variations and the ends of rounds. */

const ENGINE_REMARK = /\[engine(?: [?!]+)?:\s([^\]]*)\]/g;

/**
 * A comment, with the engine's words set apart from a person's.
 * @param {string} comment
 */
function makeRemarks(comment) {
    return comment.split(ENGINE_REMARK)
        .flatMap((text, i) => text.trim() ? [make("bdi", i % 2 ? "coach" : "comment", text.trim()), " "] : []);
}

/** @param {GameData} data */
function makeEnding({ status, afterword }) {
    return make("p", "end", make("b", "", status), " ", ...makeRemarks(afterword));
}

/**
 * The mark that calls a move a mistake, or "".
 * @param {Moment} moment
 */
function mistakeOf({ marks }) {
    const [mark] = marks.split(" ");
    return mark in WORDS.mistakes ? mark : "";
}

/** @param {string} mark */
function gradeOf(mark) {
    return `grade${Object.keys(WORDS.mistakes).indexOf(mark) + 1}`;
}

class Sheet {
    /** @param {(moment: Moment) => void} choose */
    constructor(choose) {
        this.element = withAttributes(make("nav", "sheet"), { "aria-label": WORDS.moves });
        this.choose = choose;
        /** @type {Map<Moment, HTMLElement>} */
        this.buttons = new Map();
        /** @type {HTMLElement | undefined} */
        this.current = undefined;
        /** The number of the row that is being filled, and its cell for each side. */
        this.row = NaN;
        /** @type {HTMLElement[]} */
        this.turns = [];
    }

    /** @param {Game} game */
    open(game) {
        const { board, leader, preface, fault } = game.data;
        const names = [leader, 1 - leader].map((side) => make("div", "", board.sides[side]));
        this.buttons = new Map();
        this.row = NaN;
        this.element.replaceChildren(make("div", "pair head", this.button(game, game.start), ...names));
        this.addBreak("preface", makeRemarks(preface));
        for (const moment of game.lines[0]) {
            this.addMove(moment.row, moment.side ^ leader, this.button(game, moment));
            this.addBreak("notes", this.notes(game, moment));
            this.addBreak("round", moment.round ? [moment.round] : []);
        }
        for (const [i, [row, side, name, comment]] of (fault ? fault.moves : []).entries()) {
            const isWrong = i === 0 && fault && fault.isMove;
            const move = make("span", `move ${isWrong ? "wrong" : "unchecked"}`, name);
            move.title = isWrong ? WORDS.wrongMove : WORDS.unchecked;
            this.addMove(row, side ^ leader, move);
            this.addBreak("notes", makeRemarks(comment));
        }
        this.element.append(makeEnding(game.data));
    }

    /**
     * @param {number} row
     * @param {number} column
     * @param {HTMLElement} move
     */
    addMove(row, column, move) {
        if (row !== this.row) {
            this.row = row;
            this.turns = [make("div", "turns"), make("div", "turns")];
            this.element.append(make("div", "pair", make("div", "number", String(row)), ...this.turns));
        }
        this.turns[column].append(move);
    }

    /**
     * @param {string} className
     * @param {(Node | string)[]} parts
     */
    addBreak(className, parts) {
        if (parts.length === 0) return;
        this.element.append(make("div", className, ...parts));
        this.row = NaN;
    }

    /**
     * @param {Game} game
     * @param {Moment} moment
     */
    button(game, moment) {
        const taken = [...moment.frame.taken.values()].reduce((sum, stones) => sum + stones, 0);
        const name = moment.name + moment.marks;
        const button = makeButton("move", "", () => this.choose(moment), name || WORDS.start);
        if (mistakeOf(moment)) button.classList.add(gradeOf(mistakeOf(moment)));
        if (taken > 0) button.append(make("small", "", `+${taken}`));
        const mover = game.data.board.sides[moment.side];
        if (moment.previous) button.setAttribute("aria-label", `${game.numberOf(moment)} ${mover} ${name}`);
        button.tabIndex = -1;
        this.buttons.set(moment, button);
        return button;
    }

    /**
     * @param {Game} game
     * @param {Moment} moment
     * @returns {(Node | string)[]}
     */
    notes(game, moment) {
        return [...makeRemarks(moment.comment), ...moment.variations.map((first) => this.variation(game, first))];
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
            element.append(button, " ", ...this.notes(game, moment));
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
