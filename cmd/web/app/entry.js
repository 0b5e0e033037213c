/* Moves made on the board: the legal pits, where each lands, and the choices that a move asks for. */
import { clerk } from "./library.js";
import { button, complain, section } from "./widgets.js";
import { SAY } from "./words.js";

/** @typedef {import("./library.js").Legal} Legal */

/**
 * @param {Legal[]} moves
 * @param {(move: Legal) => string | number} keyOf
 */
function grouped(moves, keyOf) {
    /** @type {Map<string | number, Legal[]>} */
    const groups = new Map();
    for (const move of moves) groups.set(keyOf(move), [...(groups.get(keyOf(move)) || []), move]);
    return [...groups.values()];
}

/**
 * Pits may be taken in any order, so a move stands once for each that it has still to take, with that one next.
 * @param {Legal} move
 * @param {number} depth
 */
function inEachOrder(move, depth) {
    const [made, due] = [move.choices.slice(0, depth), move.choices.slice(depth)];
    if (due.length === 0 || due[0].hole < 0) return [move];
    return due.map((next) => ({ ...move, choices: [...made, next, ...due.filter((other) => other !== next)] }));
}

export class Entry {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {() => boolean} isBarred whether the move is not the user's to make
     */
    constructor(desk, isBarred) {
        this.desk = desk;
        this.isBarred = isBarred;
        this.element = section("choices", SAY.choices);
        /** @type {Legal[]} */
        this.legal = [];
        /** The move that the analysis likes best. */
        this.best = 0;
        this.choosing = false;
        /** Counts the moments, so that a late answer is known for one. */
        this.turn = 0;
        const { viewer } = desk;
        desk.on("opened", () => this.clear());
        desk.on("moved", () => this.list().catch(complain));
        // Whoever is quicker than the sowing need not wait for it.
        viewer.board.element.addEventListener("pointerdown", () => {
            if (this.legal.length === 0 && desk.isEditable && viewer.handful === 0) viewer.go(viewer.moment);
        });
        document.addEventListener("keydown", (event) => {
            if (event.key !== "Escape" || !this.choosing) return;
            event.stopPropagation();
            this.cancel();
        }, true);
    }

    clear() {
        this.turn++;
        this.legal = [];
        this.best = 0;
        this.choosing = false;
        this.element.replaceChildren();
    }

    async list() {
        const { desk } = this;
        this.clear();
        if (!desk.isEditable || desk.viewer.handful > 0 || this.isBarred()) return;
        const { turn } = this;
        const { moves } = await clerk.ask("moves", desk.here());
        if (turn !== this.turn) return;
        this.legal = moves;
        this.offerPits();
    }

    /** @param {number} move */
    suggest(move) {
        this.best = move;
        if (this.legal.length > 0 && !this.choosing) this.offerPits();
    }

    /** @param {number} hole */
    labelOf(hole) {
        const data = this.desk.game && this.desk.game.data.board.holes[hole];
        return (data && data[5]) || SAY.theStore;
    }

    offerPits() {
        this.choosing = false;
        this.offer(grouped(this.legal, ({ hole }) => hole), ({ hole, name }) => ({ hole, word: name }), 0);
    }

    /** The buttons are about to go, and the keyboard should not be left with nothing. */
    leaveButtons() {
        if (!this.element.contains(document.activeElement)) return;
        const pit = this.desk.viewer.board.holes.get(this.legal[0].hole);
        if (pit) pit.element.focus({ preventScroll: true });
    }

    cancel() {
        this.leaveButtons();
        this.offerPits();
    }

    /**
     * Offers each group of moves as a pit, or else as a button.
     * @param {Legal[][]} groups
     * @param {(move: Legal) => import("./library.js").Choice} choiceOf what the moves of a group have in common
     * @param {number} depth how many choices they have made
     */
    offer(groups, choiceOf, depth) {
        const { board } = this.desk.viewer;
        const offers = groups.map((moves) => {
            const landing = moves.every((move) => move.landing === moves[0].landing) ? moves[0].landing : -1;
            const strong = moves.some(({ move }) => move === this.best);
            const words = [landing >= 0 && SAY.lands(this.labelOf(landing)), strong && SAY.bestMove];
            return { ...choiceOf(moves[0]), moves, landing, words: words.filter(Boolean).join(", "), strong };
        });
        board.offer(offers.filter(({ hole }) => hole >= 0), ({ moves }) => this.narrow(moves, depth));
        this.element.replaceChildren(...offers.filter(({ hole }) => hole < 0).map((offer) => {
            const control = button(offer.word, () => this.narrow(offer.moves, depth), "primary");
            control.append(make("small", "", offer.words));
            control.onpointerenter = control.onfocus = () => board.aim(offer);
            control.onpointerleave = control.onblur = () => board.aim(undefined);
            return control;
        }));
    }

    /**
     * Plays the move if only one is left, and else asks the next choice on which they differ.
     * @param {Legal[]} moves
     * @param {number} depth
     */
    narrow(moves, depth) {
        this.leaveButtons();
        if (moves.length === 1) {
            this.clear();
            this.desk.play(moves[0].move);
            return;
        }
        /** @param {Legal} move */
        const choiceOf = (move) => move.choices[depth] || { word: move.name, hole: -1 };
        const ways = moves.flatMap((move) => inEachOrder(move, depth));
        const groups = grouped(ways, (move) => JSON.stringify(choiceOf(move)));
        if (groups.length === 1) {
            this.narrow(groups[0], depth + 1);
            return;
        }
        this.choosing = true;
        this.offer(groups, choiceOf, depth + 1);
        const first = this.element.querySelector("button");
        const question = make("p", "", (first ? SAY.chooseWay : SAY.choosePit)(this.labelOf(moves[0].hole)));
        this.element.prepend(withAttributes(question, { role: "alert" }));
        this.element.append(withAttributes(button("✕", () => this.cancel(), "quiet"), { "aria-label": SAY.cancel }));
        if (first) first.focus({ preventScroll: true });
    }
}
