/* The panel of the text: the editor, its tools, the verdict, and the options for reading it. */
import { plyOf } from "./paths.js";
import { Verdict } from "./verdict.js";
import { build, button, complain, field, fold, menu, section } from "./widgets.js";
import { SAY } from "./words.js";

/**
 * Marks in the text the move that is on the board.
 * @param {import("./desk.js").Desk} desk
 */
function markMove({ editor, viewer, game, visiting, fault, report, index }) {
    const place = game && !visiting ? plyOf(viewer.moment) : null;
    const next = place && viewer.moment.next && plyOf(viewer.moment.next);
    const isTight = place && next && next.line === place.line && next.column === place.column + 1;
    editor.showMove(place && place.line > 0 ? { ...place, length: isTight ? 1 : 0 } : null);
    if (visiting || editor.mirror.hasFocus() || !report.starts[index]) return;
    const [line, column] = report.starts[index];
    const atFault = fault && (!game || viewer.moment === game.end);
    editor.reveal(atFault ? fault : place && place.line > 0 ? place : { line, column });
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./library.js").Catalogue} catalogue
 * @param {() => void} showBoard
 * @param {() => void} clear
 */
export function makeSource(desk, catalogue, showBoard, clear) {
    const { editor } = desk;
    const readable = catalogue.formats.filter(({ reads }) => reads);
    const formats = [["", SAY.detect], ...readable.map(({ name }) => [name, name])];
    const names = build("datalist", { id: "rule-sets" }, ...catalogue.rules.map(({ name }) => new Option(name)));
    /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
    const controls = {
        "rules": withAttributes(build("input", { placeholder: SAY.detect }), { list: names.id }),
        "from": menu(formats),
        "moves-as": menu(formats),
        "columns": build("input", { placeholder: SAY.columnsHint }),
    };
    const fields = Object.entries(controls).map(([name, control]) =>
        field(SAY.reading[name], Object.assign(control, { name, onchange: () => set(name, control.value.trim()) })));
    const options = fold(SAY.readingOptions(0), make("div", "fields", ...fields), names);

    function showSettings() {
        for (const [name, control] of Object.entries(controls)) control.value = desk.settings[`reader.${name}`] || "";
        options.children[0].textContent = SAY.readingOptions(Object.keys(desk.settings).length);
    }

    /**
     * @param {string} name
     * @param {string} value
     */
    function set(name, value) {
        desk.inTurn(async () => {
            const before = desk.settings;
            desk.settings = Object.fromEntries(
                Object.entries({ ...before, [`reader.${name}`]: value }).filter(([, given]) => given));
            await desk.refresh(desk.index).catch((error) => {
                desk.settings = before;
                complain(error);
            });
            showSettings();
        });
    }

    const undo = button(SAY.undo, () => editor.mirror.undo(), "quiet");
    const redo = button(SAY.redo, () => editor.mirror.redo(), "quiet");
    desk.on("checked", () => {
        const history = editor.mirror.historySize();
        undo.setAttribute("aria-disabled", String(history.undo === 0));
        redo.setAttribute("aria-disabled", String(history.redo === 0));
        if (!options.contains(document.activeElement)) showSettings();
    });
    desk.on("opened", () => markMove(desk));
    desk.on("moved", () => markMove(desk));
    const verdict = new Verdict(desk, (rules) => set("rules", rules), showBoard);
    const head = make("div", "row head", make("h2", "", SAY.text), button(SAY.clear, clear, "quiet"), undo, redo);
    return section("source", SAY.text, head, editor.element, verdict.element, options);
}
