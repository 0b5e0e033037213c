"use strict";

/* All the words that the page says itself. The names of the sides and sentences about moves
 * come with the game, from the library. */

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** A name in braces is filled in by `say`. */
const WORDS = {
    stones: (/** @type {number} */ count) => counted(count, "stone"),
    games: (/** @type {number} */ count) => counted(count, "game"),
    puzzles: (/** @type {number} */ count) => counted(count, "puzzle"),

    board: "Board",
    toMove: "to move",
    holes: { pit: "{side}'s {label}", square: "Square {label}", store: "{side}'s store", hand: "{side}'s hand" },
    inHand: "in hand",
    debt: "a debt of {stones}",
    marks: {
        claimed: "claimed by {side}",
        tuzdyk: "{side}'s tuzdyk",
        won: "now {side}'s",
        closed: "closed",
        mandarin: "with its mandarin",
        house: "the house (nyumba)",
        takasia: "under takasia",
    },
    played: "played",
    landed: "last stone",
    captured: "{count} captured",

    moves: "Moves",
    start: "Start",
    theStart: "The start.",
    wrongMove: "The move at fault",
    unchecked: "Not checked, as it follows the fault",
    fault: "Fault in line {line}:",

    controls: "Step through the game",
    buttons: {
        first: ["Start", "Home"],
        back: ["Back", "←"],
        forward: ["Forward", "→"],
        last: ["End", "End"],
        flip: ["Turn the board", "F"],
    },
    handfuls: "Handfuls",
    handfulsHint: "Step through a move handful by handful (H)",
    handful: ", handful {number} of {count}: {sentence}.",
    variation: "Variation on {move}",
    leave: "Leave it (Esc)",
    keys: [["← →", "step"], ["Home End", "jump"], ["↑ ↓", "variations"], ["F", "turn the board"]],

    scores: "The two scores, move by move",
    chances: "{side}'s chances, move by move",
    chancesNow: "{name} {percent}%",
    mistakes: /** @type {Record<string, (count: number) => string>} */ ({
        "?!": (count) => counted(count, "inaccuracy", "inaccuracies"),
        "?": (count) => counted(count, "mistake"),
        "??": (count) => counted(count, "blunder"),
    }),
    nextMistake: "Go to the next of these",

    choose: "Choose a pit.",
    reveal: "Show the answer",
    right: "Right!",
    whichWay: "Which of its moves?",
    wrong: "{move} is not the move. Try again.",
    answers: "Answers",

    search: "Search the games",
    searchHint: "Search: a name, draw, round 2, #17…",
    found: "{count} of {all}",
    more: "Show more",
    columns: {
        number: "#", bottom: "Bottom", top: "Top", result: "Result", moves: "Moves", event: "Event", round: "Round",
        date: "Date", rules: "Rules", puzzle: "Task", source: "From",
    },
    faulty: "fault",
    /** What a search understands, in small letters with no accents. */
    terms: { draw: "draw drawn", round: "round", game: "game" },
    months: ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"],
    gameLink: "Game {number}: {bottom} against {top}",
    puzzleLink: "Puzzle {number}",
    archive: "Games",
    earlier: "Previous",
    later: "Next",
    all: "All games",
    allPuzzles: "All puzzles",
    tournament: "Tournament",
};

/**
 * @param {string} words
 * @param {Record<string, string | number>} values
 */
function say(words, values) {
    return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
