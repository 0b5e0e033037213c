/* Finding and ordering the entries of the list. */

/**
 * @typedef {keyof WORDS["columns"]} Column
 * @typedef {object} Entry
 * @property {number} number from 1
 * @property {Record<Column, string>} cells
 * @property {string} text its players and tags, folded
 * @property {string} outcome the words for its result
 */

/** Letters whose stroke or hook Unicode does not count as an accent, and what people type for them. */
const PLAIN_LETTERS = new Map([
    "ø:o ł:l đ:d ð:d ħ:h ı:i ŋ:n ɛ:e ɔ:o ə:a ɓ:b ɗ:d ƙ:k æ:ae œ:oe ß:ss þ:th ς:σ ’:'",
    "ә:а ғ:г қ:к ң:н ө:о ұ:у ү:у һ:х і:и",
].flatMap((pairs) => pairs.split(" ")).map((pair) => [pair[0], pair.slice(2)]));
const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/**
 * Without letter case or accents.
 * @param {string} text
 */
function folded(text) {
    return text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "")
        .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS.get(letter) || letter);
}

/**
 * The tests that a query puts to an entry. A number stands for a whole one, so 2 is not found in 12.
 * @param {string} query
 * @returns {((entry: Entry) => boolean)[]}
 */
function testsOf(query) {
    const { round, game } = WORDS.terms;
    const terms = new RegExp(`(${round}\\s*|${game}\\s*#?|#\\s*)?(\\d+(?:\\.\\d+)*)(?!\\S)|\\S+`, "g");
    const text = folded(query);
    const tests = [];
    for (let term; (term = terms.exec(text));) {
        const [word, kind, digits] = term;
        const parts = (digits || "").split(".").map(Number);
        const isGame = (/** @type {Entry} */ entry) => entry.number === Number(digits);
        const numbersIn = (/** @type {string} */ words) => (words.match(/\d+/g) || []).map(Number);
        tests.push((/** @type {Entry} */ entry) => {
            if (kind && kind.startsWith(round))
                return parts.every((part, i) => numbersIn(entry.cells.round)[i] === part);
            if (kind) return isGame(entry);
            if (/^\d+$/.test(word)) return isGame(entry) || numbersIn(entry.text).includes(Number(word));
            return entry.text.includes(word) || entry.outcome.split(" ").some((name) => name.startsWith(word));
        });
    }
    return tests;
}

/**
 * Makes dates into text that sorts as they do: year, month, day and any time. A date that does not start
 * with its year has its day first, unless one of the others cannot have.
 * @param {string[]} dates
 */
function sortableDates(dates) {
    const monthFirst = dates.some((date) => /^(0?[1-9]|1[0-2])\D(1[3-9]|[23]\d)\D\d/.test(date));
    return dates.map((date) => {
        const words = folded(date).match(/\d+|\?+|[a-z]{3,}/g) || [];
        const month = WORDS.months.findIndex((name) => words.some((word) => word.startsWith(name))) + 1;
        const figures = words.filter((word) => !/[a-z]/.test(word));
        const parts = figures.map((figure) => Number(figure) || 0);
        if (parts.length === 0) return "";
        if (figures[0].length === 8)
            return `${figures[0].replace(/(....)(..)/, "$1 $2 ")} ${parts.slice(1).join(" ")}`;
        if (month) parts.splice(1, 0, month);
        if (figures[0].length === 4) return parts.join(" ");
        if (parts.length === 2) parts.unshift(0);
        const [first, second = 0, year = 0, ...time] = parts;
        const century = year >= 100 ? 0 : year < 69 ? 2000 : 1900;
        const monthAndDay = monthFirst && !month && first ? [first, second] : [second, first];
        return [century + year, ...monthAndDay, ...time].join(" ");
    });
}

/**
 * The entries that a query finds, in a column's order. Those with nothing in it come last.
 * @param {Entry[]} entries
 * @param {string} query
 * @param {Column} column
 * @param {number} sign -1 for downwards
 */
function searchEntries(entries, query, column, sign) {
    const tests = testsOf(query);
    const cells = entries.map((entry) => entry.cells[column]);
    const keys = column === "date" ? sortableDates(cells) : cells;
    const keyOf = (/** @type {Entry} */ entry) => keys[entry.number - 1];
    // The game whose number is all that was typed leads those that only have it in a tag.
    const rank = (/** @type {Entry} */ entry) => entry.number === Number(query) ? 0 : keyOf(entry) ? 1 : 2;
    return entries.filter((entry) => tests.every((test) => test(entry)))
        .sort((a, b) => rank(a) - rank(b) || sign * COLLATOR.compare(keyOf(a), keyOf(b)));
}
