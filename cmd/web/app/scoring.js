/* The form of what an organiser settles: the points, the tie-breaks, and which names are one player's. */
import { clerk, textOf } from "./library.js";
import { build, button, field, fold, tick, toast } from "./widgets.js";
import { SAY } from "./words.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {() => void} changed
 */
export function makeScoring(desk, changed) {
    const points = build("input", { name: "points", placeholder: "1,0.5,0" });
    const tiebreaks = build("input", { name: "tiebreaks", placeholder: SAY.tiebreaksHint });
    const aliases = build("textarea", { name: "aliases-text", rows: 3, placeholder: SAY.aliasesHint });
    const trust = build("input", { name: "trust-results", type: "checkbox" });
    const typed = [points, tiebreaks, aliases];

    function read() {
        desk.scoring = Object.fromEntries([
            ...typed.filter(({ value }) => value.trim()).map((control) =>
                [`table.${control.name}`, control === aliases ? control.value : control.value.replace(/\s/g, "")]),
            ...(trust.checked ? [[`table.${trust.name}`, ""]] : []),
        ]);
        changed();
    }

    async function draft() {
        const found = textOf(await clerk.ask("table", { ...desk.whole(), ...desk.scoring, "table.of": "names" }));
        if (!found || found === aliases.value) toast(SAY.noAliases);
        aliases.value = found || aliases.value;
        read();
    }

    const element = fold(SAY.scoring,
        make("div", "fields", field(SAY.points, points), field(SAY.tiebreaks, tiebreaks)),
        make("p", "faint", SAY.tiebreakNames), field(SAY.aliases, aliases),
        make("div", "row", button(SAY.draftAliases, draft), tick(SAY.trust, trust)));
    element.onchange = read;
    desk.on("checked", () => {
        for (const control of typed) control.value = desk.scoring[`table.${control.name}`] || "";
        trust.checked = `table.${trust.name}` in desk.scoring;
    });
    return element;
}
