/* Taking the work away: as a file in any format, a page, a picture, a link, or on paper. */
import { clerk, textOf } from "./library.js";
import { linkTo } from "./link.js";
import { build, button, converse, field, menu } from "./widgets.js";
import { SAY } from "./words.js";

/** @type {Record<string, string>} */
const EXTENSIONS = {
    csv: "csv", html: "html", json: "json", ogn: "ogn", pgn: "pgn", playstrategy: "pgn", svg: "svg", yaml: "yaml",
};
const PNG_WIDTH = 1200;
const MOST_TOLD = 20;

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    build("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Uint8Array} svg
 * @returns {Promise<Blob>}
 */
async function toPng(svg) {
    const image = build("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
    await image.decode();
    const canvas = build("canvas", { width: PNG_WIDTH, height: Math.round(PNG_WIDTH * image.height / image.width) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    URL.revokeObjectURL(image.src);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error(SAY.noPng);
    return png;
}

/**
 * What a file lacks, and why.
 * @param {import("./library.js").Written} written
 */
export function tellOmissions({ faults, notes }) {
    const told = [...faults, ...notes].slice(0, MOST_TOLD)
        .map(({ line, column, message }) => make("li", "", line ? `${SAY.place(line, column)} ` : "", message));
    return [
        ...(faults.length > 0 ? [make("p", "fault", SAY.leftOut(faults.length))] : []),
        ...(told.length > 0 ? [make("ul", "faint", ...told)] : []),
    ];
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./library.js").Catalogue} catalogue
 * @param {() => void} saved called when the user has the text in a file
 */
export function offerSaving(desk, catalogue, saved) {
    const count = desk.report.starts.length;
    const scope = Object.assign(menu([["all", SAY.allGames(count)], ["one", SAY.thisGame]]), { name: "scope" });
    const writable = catalogue.formats.filter(({ writes }) => writes);
    const format = menu(writable.map(({ name, summary }) => [name, `${name}: ${summary}`]));
    const outcome = withAttributes(make("div", "outcome"), { role: "status" });
    Object.assign(format, { name: "format", value: "yaml" });

    /**
     * @param {string} label
     * @param {() => Promise<Node[]>} action gives what there is to tell
     */
    const offer = (label, action, className = "") => button(label, async () => {
        outcome.replaceChildren(make("p", "faint", SAY.working));
        outcome.replaceChildren(...await action().catch(({ message }) => [make("p", "fault", message)]));
    }, className);

    /**
     * @param {string} name
     * @param {import("./library.js").Written} written
     */
    function deliver(name, written) {
        if (written.file.length > 0) download(name, written.file);
        return [make("p", "", written.file.length > 0 ? SAY.downloaded(name) : SAY.nothing), ...tellOmissions(written)];
    }

    /** @param {import("./library.js").Given} options */
    function write(options) {
        const one = desk.visiting ? desk.here() : { ...desk.whole(), record: desk.index };
        return clerk.ask("write", { ...(scope.value === "one" ? one : desk.whole()), ...options });
    }

    function picture() {
        return clerk.ask("picture", { ...desk.here(), ...(desk.viewer.board.turned && { "writer.flip": "" }) });
    }

    function bulletin() {
        return clerk.ask("table", { ...desk.whole(), ...desk.scoring, "table.to": "html" });
    }

    async function saveText() {
        const file = new TextEncoder().encode(desk.editor.text());
        desk.savedVersion = desk.editor.version;
        saved();
        return deliver("games.txt", { file, faults: [], notes: [] });
    }

    async function link() {
        // Whoever opens the link has none of our options for reading, so a good record goes in full.
        const full = textOf(await clerk.ask("write", { ...desk.here(), "writer.to": "yaml" }));
        const text = (Object.keys(desk.settings).length > 0 && full) || String(desk.here().text);
        const value = await linkTo(text, desk.viewer.moment.line === 0 ? desk.viewer.moment.ply : 0);
        const input = build("input", { id: "link", value, readOnly: true });
        input.onfocus = () => input.select();
        const copied = navigator.clipboard && await navigator.clipboard.writeText(value).then(() => true, () => false);
        const local = location.protocol === "file:" ? [make("p", "faint", SAY.localLink)] : [];
        return [field(copied ? SAY.copied : SAY.copyThis, input), ...local];
    }

    /** @param {() => void} close */
    const print = (close) => button(SAY.print, () => {
        close();
        window.print();
    });

    const board = make("div", "row",
        offer(SAY.link, link),
        offer(SAY.png, async () => {
            download("board.png", await toPng((await picture()).file));
            return [make("p", "", SAY.downloaded("board.png"))];
        }),
        offer(SAY.svg, async () => deliver("board.svg", await picture())));
    const hasBoard = desk.game && desk.here().text;
    return converse(SAY.save, (close) => [
        make("h3", "", SAY.saveText),
        make("div", "row", offer(SAY.textAsItIs, saveText, "primary")),
        make("h3", "", SAY.saveGames),
        make("div", "fields", ...(count > 1 ? [field(SAY.scope, scope)] : []), field(SAY.format, format)),
        make("div", "row",
            offer(SAY.download, async () =>
                deliver(`games.${EXTENSIONS[format.value] || "txt"}`, await write({ "writer.to": format.value }))),
            offer(SAY.pageOfGames, async () =>
                deliver("games.html", await write({ "writer.to": "html", "writer.partial": "", "show": "" }))),
            offer(SAY.bulletin, async () => deliver("bulletin.html", await bulletin())),
            print(close)),
        ...(hasBoard ? [make("h3", "", SAY.saveBoard), board] : []),
        outcome,
    ], "saving");
}
