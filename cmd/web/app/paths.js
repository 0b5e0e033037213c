/* What the record says of a moment; and a moment as the moves that lead to it, which still find it
 * when the record has been rewritten. */

/** @type {WeakMap<Moment, import("./library.js").Ply>} */
const PLIES = new WeakMap();

/** @param {import("./library.js").Opened} opened */
export function gameOf({ view, plies }) {
    if (!view) return null;
    const game = new Game(view);
    for (const moment of game.lines.flat()) PLIES.set(moment, plies[moment.source][moment.index - 1]);
    return game;
}

/**
 * The start has no move and no place.
 * @param {Moment} moment
 */
export function plyOf(moment) {
    return PLIES.get(moment) || { move: 0, line: 0, column: 0 };
}

/** @param {Moment} moment */
export function pathTo(moment) {
    const path = [];
    for (let step = moment; step.previous; step = step.previous) path.push(plyOf(step).move);
    return path.reverse();
}

/**
 * The moment at the end of a path, or the furthest along it. Two lines may begin alike.
 * @param {Game} game
 * @param {number[]} path
 */
export function follow(game, path) {
    let reached = [game.start];
    for (const move of path) {
        const next = reached.flatMap((moment) => moment.choices.filter((choice) => plyOf(choice).move === move));
        if (next.length === 0) break;
        reached = next;
    }
    return reached[0];
}
