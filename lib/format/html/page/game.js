/* A game as a tree of moments. The library has worked them all out; no rule is known here. */

/**
 * What data.c writes. Holes are numbered in sowing order from Bottom's first pit, stores included.
 * @typedef {number[]} Changes the new numbers of a State in order, and -N for N that stay
 * @typedef {[changes: Changes, sentence: number, from: number, last: number]} HandfulData
 * @typedef {[...sowing: HandfulData, row: number, name: string, extras?: Extras]} MoveData
 */

/**
 * @typedef {object} Extras
 * @property {[hole: number, stones: number][]} [taken]
 * @property {HandfulData[]} [handfuls]
 * @property {string} [comment]
 * @property {MoveData[][]} [variations]
 */

/**
 * @typedef {object} GameData
 * @property {number} upper the side that sits at the top
 * @property {number} left the side whose store is on the left
 * @property {number[][]} rows each side's pits from the left
 * @property {string[]} labels
 * @property {number} leader the side that opens a row of the score sheet
 * @property {number} opening the move at which to open
 * @property {Changes} start
 * @property {MoveData[]} moves
 * @property {string[]} sentences
 */

/**
 * One picture of the board.
 * @typedef {object} Frame
 * @property {State} state
 * @property {string} sentence
 * @property {number} from
 * @property {number} last
 * @property {Map<number, number>} taken
 */

/**
 * The start, or a move and the board after it.
 * @typedef {object} Moment
 * @property {Frame} frame
 * @property {HandfulData[]} handfuls
 * @property {number} line 0 for the game itself
 * @property {number} ply
 * @property {number} row
 * @property {number} side
 * @property {string} name
 * @property {string} comment
 * @property {Moment | null} previous
 * @property {Moment | null} next in the same line
 * @property {Moment[]} variations the first move of each line that is played instead
 * @property {Moment[]} choices the moves of all lines that go on from here
 */

const SIDES = ["Bottom", "Top"];
const NO_HOLE = -1;
const TUZDYK = 3;

class State {
    /** @param {Uint16Array} numbers each hole's count, how each is held, the scores, and the turn */
    constructor(numbers) {
        this.numbers = numbers;
        this.holes = (numbers.length - 3) / 2;
    }

    /** @param {Changes} changes */
    changed(changes) {
        const numbers = this.numbers.slice();
        let index = 0;
        for (const change of changes) {
            if (change < 0) index -= change;
            else numbers[index++] = change;
        }
        return new State(numbers);
    }

    /** @param {number} hole */
    count(hole) {
        return this.numbers[hole];
    }

    /**
     * 0, one more than the side that claimed the hole, or TUZDYK.
     * @param {number} hole
     */
    holder(hole) {
        return this.numbers[this.holes + hole];
    }

    /** @param {number} side */
    score(side) {
        return this.numbers[2 * this.holes + side];
    }

    /** Neither side, once the game is over. */
    get turn() {
        return this.numbers[2 * this.holes + 2];
    }
}

class Game {
    /** @param {Element} article its bulletin */
    constructor(article) {
        this.article = article;
        /** @type {GameData} */
        this.data = JSON.parse(String(article.getElementsByTagName("script")[0].textContent));
        const empty = new State(new Uint16Array(2 * this.data.labels.length + 3));
        this.hasRelays = false;
        /** @type {Moment[][]} */
        this.lines = [];
        this.start = this.moment(empty, [this.data.start, -1, NO_HOLE, NO_HOLE, 0, ""]);
        /** The start and the moves that were played. */
        this.main = [this.start].concat(this.addLine(this.start, this.data.moves));
        this.start.next = this.main[1] || null;
        this.end = this.main[this.main.length - 1];
    }

    /**
     * @param {State} before
     * @param {MoveData} move
     * @returns {Moment}
     */
    moment(before, [changes, sentence, from, last, row, name, extras = {}]) {
        const { taken = [], handfuls = [], comment = "" } = extras;
        const frame = {
            state: before.changed(changes),
            sentence: this.data.sentences[sentence] || "",
            from,
            last,
            taken: new Map(taken),
        };
        const links = { line: 0, ply: 0, previous: null, next: null, variations: [], choices: [] };
        return { frame, handfuls, row, side: before.turn, name, comment, ...links };
    }

    /**
     * @param {Moment} root
     * @param {MoveData[]} moves
     */
    addLine(root, moves) {
        /** @type {Moment[]} */
        const moments = [];
        const line = this.lines.push(moments) - 1;
        let previous = root;
        for (const move of moves) {
            const moment = this.moment(previous.frame.state, move);
            Object.assign(moment, { line, previous, ply: previous.ply + 1 });
            if (previous !== root) previous.next = moment;
            previous.choices.push(moment);
            moments.push(moment);
            if (moment.handfuls.length > 0) this.hasRelays = true;
            const variations = (move[6] && move[6].variations) || [];
            for (const variation of variations)
                moment.variations.push(...this.addLine(previous, variation).slice(0, 1));
            previous = moment;
        }
        return moments;
    }

    /**
     * The moment that an address names, or the nearest that there is.
     * @param {number} line
     * @param {number} ply
     */
    find(line, ply) {
        const variation = line > 0 ? this.lines[line] || [] : [];
        return variation.find((moment) => moment.ply === ply) || this.main[ply] || this.end;
    }

    /**
     * The board after some of a move's handfuls, or with 0 after the whole move.
     * @param {Moment} moment
     * @param {number} handful
     * @returns {Frame}
     */
    frame(moment, handful) {
        if (handful === 0 || !moment.previous) return moment.frame;
        let state = moment.previous.frame.state;
        for (const [changes] of moment.handfuls.slice(0, handful)) state = state.changed(changes);
        const [, sentence, from, last] = moment.handfuls[handful - 1];
        return { state, sentence: this.data.sentences[sentence], from, last, taken: new Map() };
    }

    /**
     * A move's number as a score sheet has it.
     * @param {Moment} moment
     */
    numberOf(moment) {
        return `${moment.row}${moment.side === this.data.leader ? "." : "…"}`;
    }
}
