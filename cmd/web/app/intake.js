/* New text from outside: a file, a link, a new game. It never replaces unsaved text without asking. */
import { button, converse } from "./widgets.js";
import { SAY } from "./words.js";

/** @param {string} what */
function askPlace(what) {
    return converse(SAY.unsavedTitle, (close) => [
        make("p", "", SAY.unsaved(what)),
        make("div", "row buttons",
            Object.assign(button(SAY.add, () => close("add"), "primary"), { autofocus: true }),
            button(SAY.replace, () => close("replace")),
            button(SAY.cancel, close, "quiet")),
    ]);
}

/**
 * Puts the first of the new records on the board. False if the user thought better of it.
 * @param {import("./desk.js").Desk} desk
 * @param {string} text
 * @param {string} what how to speak of it
 * @param {import("./desk.js").Seek} [seek]
 */
export async function admit(desk, text, what, seek) {
    const place = desk.isSaved ? "replace" : await askPlace(what);
    if (place) await desk.inTurn(() => place === "add" ? desk.add(text, seek) : desk.replace(text, seek));
    return place !== "";
}
