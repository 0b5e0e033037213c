/* Puts the page together, and opens what was kept, what a link holds, or the example. */
import { Analysis } from "./analysis.js";
import { Chooser } from "./chooser.js";
import { Coach } from "./coach.js";
import { Desk } from "./desk.js";
import { makeDetails } from "./details.js";
import { Entry } from "./entry.js";
import { acceptDrops, readFiles } from "./files.js";
import { admit } from "./intake.js";
import { clerk } from "./library.js";
import { takeLink } from "./link.js";
import { Match } from "./match.js";
import { Notes } from "./notes.js";
import { offerSaving } from "./saving.js";
import { makeSource } from "./source.js";
import { Keeper } from "./storage.js";
import { Views } from "./views.js";
import { build, button, complain, converse, fold, section, toasts } from "./widgets.js";
import { SAY } from "./words.js";

/**
 * The viewer, with all that the page adds to it.
 * @param {Desk} desk
 * @param {number} levels
 * @param {() => void} newGame
 */
function makeBoard(desk, levels, newGame) {
    const { viewer } = desk;
    const match = new Match(desk, levels, newGame);
    const entry = new Entry(desk, () => match.isToMove());
    const analysis = new Analysis(desk, (move) => entry.suggest(move));
    const coach = new Coach(desk);
    const notes = new Notes(desk, (moment) => match.firstToGo(moment));
    const empty = make("p", "empty");
    viewer.panel.append(entry.element, match.element, coach.banner);
    viewer.sheet.element.before(analysis.element);
    viewer.sheet.element.after(notes.element, coach.element);
    desk.on("opened", () => {
        viewer.element.hidden = !desk.game;
        empty.hidden = !viewer.element.hidden;
        empty.textContent = desk.fault ? SAY.noBoard : SAY.noGame;
    });
    return section("game", SAY.views.board, viewer.element, empty, makeDetails(desk));
}

function help() {
    converse(SAY.help, () => [
        ...SAY.helpTopics.flatMap(([title, text]) => [make("h3", "", title), make("p", "", text)]),
        fold(SAY.licences, make("pre", "", String(byId("licences").textContent))),
    ]);
}

async function start() {
    const catalogue = await clerk.ask("catalogue", {});
    const desk = new Desk();
    const keeper = new Keeper(desk);
    const chooser = new Chooser(desk, catalogue);
    const board = makeBoard(desk, catalogue.levels, () => newGame());
    const views = new Views(desk, board);
    const picker = build("input", { type: "file", id: "picker", multiple: true, hidden: true });

    /** @param {boolean} [withComputer] */
    async function newGame(withComputer) {
        if (await chooser.open(withComputer)) arrive("board");
    }

    /** @param {import("./views.js").View} view */
    function arrive(view) {
        welcome.hidden = true;
        views.tournament.search.value = "";
        views.show(view);
    }

    /** @param {File[]} files */
    async function open(files) {
        const text = await readFiles(files);
        if (text !== null && await admit(desk, text, files.map(({ name }) => name).join(", ")))
            arrive(desk.report.starts.length > 1 ? "games" : "board");
    }

    async function paste() {
        if (!await admit(desk, "", SAY.yourText)) return;
        arrive("board");
        desk.editor.focus();
    }

    async function followLink() {
        const link = await takeLink();
        if (link && await admit(desk, link.text, SAY.theLink, (game) => game.main[link.ply] || game.start))
            arrive("board");
    }

    const welcome = section("welcome", SAY.welcomeLabel, make("p", "", SAY.welcome), make("div", "row",
        button(SAY.playComputer, () => newGame(true), "primary"),
        button(SAY.enterGame, () => newGame(false)),
        button(SAY.pasteGames, paste)),
    withAttributes(button("✕", () => arrive("board"), "quiet dismiss"), { "aria-label": SAY.close }));
    const header = make("header", "row", make("h1", "", SAY.title),
        button(SAY.newGame, () => newGame()),
        button(SAY.open, () => picker.click()),
        button(SAY.save, () => offerSaving(desk, catalogue, () => keeper.keep())),
        withAttributes(button("?", help), { "aria-label": SAY.help, "title": SAY.help }), picker);
    const work = build("div", { id: "work" }, views.nav, board, views.tournament.element);
    const main = make("main", "", work, makeSource(desk, catalogue, () => views.show("board"), paste));

    picker.onchange = () => open([...picker.files || []]).finally(() => Object.assign(picker, { value: "" }));
    acceptDrops(open);
    desk.on("checked", () => {
        if (desk.editor.mirror.getLine(0) !== SAY.example.split("\n")[0]) welcome.hidden = true;
    });
    window.addEventListener("hashchange", followLink);
    document.addEventListener("keydown", (event) => {
        const isElsewhere = event.target instanceof Element && event.target.closest("dialog, #source");
        if (desk.game && !board.hidden && !isElsewhere) desk.viewer.press(event);
    });

    const page = build("div", { id: "page" }, header, keeper.warning, welcome, main, toasts);
    page.style.visibility = "hidden";
    document.body.append(page);
    await desk.inTurn(async () => {
        welcome.hidden = await keeper.restore(false) && desk.editor.text() !== SAY.example;
        if (desk.editor.version === 0 && !welcome.hidden) await desk.replace(SAY.example, (game) => game.end);
    });
    desk.editor.mirror.clearHistory();
    page.style.visibility = "";
    performance.mark("ready");
    await followLink();
}

document.title = SAY.title;
document.documentElement.lang = SAY.language;
window.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    complain(event.reason);
});
start().catch((error) => {
    if (document.getElementById("page")) complain(error);
    else document.body.append(make("p", "fault", SAY.cannotRun(error.message)));
});
