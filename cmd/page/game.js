/* A game as a tree of moments. The library has worked them all out; no rule is known here. */

/**
 * What lib/format/html/data.c writes.
 * @typedef {number[]} Changes the new numbers of a State in order, and -N for N that stay
 * @typedef {[changes: Changes, sentence: number, from: number, last: number, extras?: Extras]} HandfulData
 * @typedef {[changes: Changes, sentence: number, from: number, last: number, row: number, name: string,
 *     extras?: Extras]} MoveData
 * @typedef {{source: number, moves: MoveData[]}} LineData
 * @typedef {[hole: number, name: string, isAnswer?: true]} Attempt
 * @typedef {"pit" | "square" | "store" | "hand"} Kind
 */

/**
 * @typedef {object} Extras
 * @property {[hole: number, stones: number][]} [taken]
 * @property {boolean} [backwards]
 * @property {HandfulData[]} [handfuls]
 * @property {string} [marks]
 * @property {string} [comment]
 * @property {string} [round] how the round ended, if it did
 * @property {LineData[]} [variations]
 */

/**
 * The board as it is first shown. Squares span all rows, and a store lies beyond an end of its row.
 * @typedef {object} Geometry
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} sides what the players of this game call Bottom and Top
 * @property {number} upper the side that sits at the top
 * @property {([kind: Kind, side: number, row: number, column: number, next: number, label: string] | null)[]} holes
 */

/**
 * @typedef {object} Fault
 * @property {number} line
 * @property {string} message
 * @property {[row: number, side: number, name: string, comment: string][]} moves those after the legal part
 * @property {boolean} isMove whether the first of those is at fault
 */

/**
 * @typedef {object} GameData
 * @property {Geometry} board
 * @property {string[]} players
 * @property {number} leader the side that opens a row of the score sheet
 * @property {number} opening the move at which to open
 * @property {Changes} start
 * @property {string} preface
 * @property {MoveData[]} moves
 * @property {string} status
 * @property {string} afterword
 * @property {Fault} [fault]
 * @property {number[]} [chances] Bottom's, in per cent, at the start and after each move
 * @property {{words: string, moves: Attempt[]}} [task] of a puzzle, and its legal moves
 * @property {string[]} sentences
 */

/**
 * One picture of the board.
 * @typedef {object} Frame
 * @property {State} state
 * @property {string} sentence
 * @property {number} from
 * @property {number} last
 * @property {boolean} backwards
 * @property {Map<number, number>} taken
 */

/**
 * The start, or a move and the board after it.
 * @typedef {object} Moment
 * @property {Frame} frame
 * @property {HandfulData[]} handfuls
 * @property {number} line 0 for the game itself
 * @property {number} ply from the start of the game
 * @property {number} source its line in the record
 * @property {number} index its ply in that line
 * @property {number} row
 * @property {number} side
 * @property {string} name
 * @property {string} marks
 * @property {string} comment
 * @property {number | null} chances Bottom's, from 0 to 1
 * @property {string} round
 * @property {Moment | null} previous
 * @property {Moment | null} next in the same line
 * @property {Moment | null} instead the move that its variation replaces
 * @property {Moment[]} variations the first move of each line that is played instead
 * @property {Moment[]} choices the moves of all lines that go on from here
 */

const NO_HOLE = -1;
/** By their bits, which come above the two that say who holds the hole. */
const MARKS = /** @type {(keyof WORDS["marks"])[]} */ (
    ["claimed", "tuzdyk", "won", "closed", "mandarin", "house", "takasia"]);

class State {
    /** @param {Int16Array} numbers each hole's count, the scores, the turn, and each hole's marks */
    constructor(numbers) {
        this.numbers = numbers;
        this.holes = (numbers.length - 3) / 2;
    }

    /**
     * A debt is written as its 16 bits, and so comes out below 0.
     * @param {Changes} changes
     */
    changed(changes) {
        const numbers = this.numbers.slice();
        let index = 0;
        for (const change of changes) {
            if (change < 0) index -= change;
            else numbers[index++] = change;
        }
        return new State(numbers);
    }

    /**
     * With the stones taken out of a hole, but for those that it is seen to keep.
     * @param {number} hole
     * @param {State} after
     */
    lifted(hole, after) {
        const numbers = this.numbers.slice();
        if (hole !== NO_HOLE) numbers[hole] = Math.min(this.count(hole), after.count(hole));
        return new State(numbers);
    }

    /** @param {number} hole */
    count(hole) {
        return this.numbers[hole];
    }

    /** @param {number} side */
    score(side) {
        return this.numbers[this.holes + side];
    }

    /** Neither side, once the game is over. */
    get turn() {
        return this.numbers[this.holes + 2];
    }

    /**
     * The side that has claimed or won the hole, or -1.
     * @param {number} hole
     */
    holder(hole) {
        return (this.numbers[this.holes + 3 + hole] & 3) - 1;
    }

    /** @param {number} hole */
    marks(hole) {
        return MARKS.filter((_, bit) => this.numbers[this.holes + 3 + hole] & 4 << bit);
    }
}

class Game {
    /** @param {GameData} data */
    constructor(data) {
        this.data = data;
        const empty = new State(new Int16Array(2 * data.board.holes.length + 3));
        this.hasRelays = false;
        /** @type {Moment[][]} */
        this.lines = [];
        this.start = this.moment(empty, [data.start, -1, NO_HOLE, NO_HOLE, 0, "", { comment: data.preface }]);
        /** The start and the moves that were played. */
        this.main = [this.start].concat(this.addLine(this.start, { source: 0, moves: data.moves }, null));
        this.start.next = this.main[1] || null;
        this.end = this.main[this.main.length - 1];
        (data.chances || []).forEach((percent, ply) => this.main[ply].chances = percent / 100);
    }

    /**
     * @param {State} before
     * @param {HandfulData} sowing
     * @returns {Frame}
     */
    frameAfter(before, [changes, number, from, last, extras = {}]) {
        const { taken = [], backwards = false } = extras;
        const sentence = this.data.sentences[number] || "";
        return { state: before.changed(changes), sentence, from, last, backwards, taken: new Map(taken) };
    }

    /**
     * @param {State} before
     * @param {MoveData} move
     * @returns {Moment}
     */
    moment(before, [changes, sentence, from, last, row, name, extras = {}]) {
        const { handfuls = [], marks = "", comment = "", round = "" } = extras;
        const frame = this.frameAfter(before, [changes, sentence, from, last, extras]);
        const place = { line: 0, ply: 0, source: 0, index: 0, row, side: before.turn };
        const links = { previous: null, next: null, instead: null, variations: [], choices: [] };
        return { frame, handfuls, name, marks, comment, chances: null, round, ...place, ...links };
    }

    /**
     * @param {Moment} root
     * @param {LineData} data
     * @param {Moment | null} instead
     */
    addLine(root, { source, moves }, instead) {
        /** @type {Moment[]} */
        const moments = [];
        const line = this.lines.push(moments) - 1;
        let previous = root;
        for (const move of moves) {
            const moment = this.moment(previous.frame.state, move);
            const index = moments.push(moment);
            Object.assign(moment, { line, source, index, previous, instead, ply: previous.ply + 1 });
            if (previous !== root) previous.next = moment;
            previous.choices.push(moment);
            if (moment.handfuls.length > 0) this.hasRelays = true;
            for (const variation of (move[6] && move[6].variations) || [])
                moment.variations.push(...this.addLine(previous, variation, moment).slice(0, 1));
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
     * The board after each handful of a move; none for a move of one.
     * @param {Moment} moment
     */
    handfulsOf({ previous, handfuls }) {
        let { frame } = previous || this.start;
        return handfuls.map((handful) => frame = this.frameAfter(frame.state, handful));
    }

    /**
     * A move's number as a score sheet has it.
     * @param {{row: number, side: number}} move
     */
    numberOf({ row, side }) {
        return `${row}${side === this.data.leader ? "." : "…"}`;
    }

    /** @param {Moment} moment */
    nameOf(moment) {
        return `${this.numberOf(moment)} ${moment.name}${moment.marks}`;
    }
}
