/* The players, the result and the other tags of the game on the board, and its rules in words. */
import { clerk } from "./library.js";
import { bind } from "./notes.js";
import { build, complain, field, fold, menu, section } from "./widgets.js";
import { SAY } from "./words.js";

/**
 * Lets the library's words, which are wrapped for a terminal, flow: under each heading are paragraphs,
 * and numbered steps whose further lines hang. The first heading is only the name.
 * @param {string} description
 */
export function paragraphs(description) {
    const lines = description.replace(/\n {5}/g, " ").replace(/^( {2}(?!\d+\. ).*(?:\n {2}(?!\d+\. ).*)+)/gm,
        (paragraph) => paragraph.replace(/\n +/g, " ")).split("\n").filter(Boolean);
    return lines.slice(1).map((line) =>
        line.startsWith(" ") ? make("p", /^ +\d+\. /.test(line) ? "step" : "", line.trim()) : make("h4", "", line));
}

/** @param {import("./desk.js").Desk} desk */
export function makeDetails(desk) {
    const tags = Object.entries(SAY.tags).map(([tag, label]) => {
        const input = build("input", { name: tag, autocomplete: "off" });
        return { tag, element: field(label, input), show: bind(desk, input, (value) => ({ tag, value })) };
    });
    const result = Object.assign(menu(Object.entries(SAY.outcomes)), { name: "result" });
    const form = make("div", "fields", ...tags.map(({ element }) => element));
    form.insertBefore(field(SAY.result, result), tags[2].element);
    const words = make("div", "description");
    const rules = fold(SAY.rulesOf(""), words);
    const element = section("details", SAY.details, form, rules);

    async function describe() {
        if (!rules.open || !desk.opened || !desk.game) return;
        const { description } = await clerk.ask("rules", { rules: desk.opened.rules });
        words.replaceChildren(...paragraphs(description));
    }

    function show() {
        const { opened } = desk;
        element.hidden = !desk.game;
        if (!opened) return;
        form.hidden = !desk.isEditable;
        for (const tag of tags) tag.show(opened.tags[tag.tag] || "");
        result.value = opened.outcome;
        rules.children[0].textContent = SAY.rulesOf(opened.rules);
        describe().catch(complain);
    }

    // A result that the board belies is refused, and the menu must then go back.
    result.onchange = () => desk.edit({ result: result.value }).then(show);
    rules.ontoggle = () => describe().catch(complain);
    desk.on("opened", show);
    return element;
}
