/* Files that are opened or dropped, as text. An encoding is never guessed: the user picks it by the names. */
import { clerk } from "./library.js";
import { button, converse } from "./widgets.js";
import { SAY } from "./words.js";

const MOST_MEGABYTES = 20;
const PREVIEW_BYTES = 1 << 18;
const PREVIEW_NAMES = 5;
const BEYOND_ASCII = /[^\s -~]/;
/** @type {Record<string, string>} */
const BYTE_ORDER_MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/**
 * Null if the bytes are no text in that encoding.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function decode(bytes, encoding) {
    try {
        const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
        return text.includes("\0") ? null : text;
    } catch (error) {
        if (error instanceof TypeError) return null;
        throw error;
    }
}

/**
 * The names that tell one encoding from another; failing those, any words that do.
 * @param {string} text
 */
async function preview(text) {
    const { games } = await clerk.ask("list", { text: text.slice(0, PREVIEW_BYTES) });
    const names = games.flatMap(({ bottom, top, event }) => [bottom, top, event].map(String));
    const telling = names.filter((name) => BEYOND_ASCII.test(name));
    const at = Math.max(0, text.search(BEYOND_ASCII) - 20);
    return telling.length > 0 ? [...new Set(telling)].slice(0, PREVIEW_NAMES).join(", ") : text.slice(at, at + 60);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function askEncoding(name, bytes) {
    /** @type {{encoding: string, languages: string, sample: string}[]} */
    const offers = [];
    for (const [encoding, languages] of Object.entries(SAY.encodings)) {
        const text = decode(bytes, encoding);
        if (text !== null) offers.push({ encoding, languages, sample: await preview(text) });
    }
    if (offers.length === 0) throw new Error(SAY.notText(name));
    return converse(SAY.encodingTitle, (close) => [
        make("p", "", SAY.notUtf8(name)),
        make("div", "encodings", ...offers.map(({ encoding, languages, sample }) => {
            const control = button(make("bdi", "", sample), () => close(encoding));
            control.append(make("small", "", `${languages} · ${encoding}`));
            return Object.assign(control, { value: encoding });
        })),
    ]);
}

/**
 * The texts of the files, joined; null if the user gave up.
 * @param {File[]} files
 */
export async function readFiles(files) {
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6)
        throw new Error(SAY.tooLarge(MOST_MEGABYTES));
    const texts = [];
    for (const file of files) {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const marked = BYTE_ORDER_MARKS[String(bytes.subarray(0, 2))];
        let text = decode(bytes, marked || "utf-8");
        if (text === null) {
            if (marked || bytes.includes(0)) throw new Error(SAY.notText(file.name));
            const encoding = await askEncoding(file.name, bytes);
            if (!encoding) return null;
            text = String(decode(bytes, encoding));
        }
        texts.push(text);
    }
    return texts.map((text, i) => (i + 1 < texts.length ? `${text.trimEnd()}\n\n` : text)).join("");
}

/** @param {(files: File[]) => void} take */
export function acceptDrops(take) {
    const { classList } = document.body;
    /** @param {DragEvent} event */
    const hasFiles = ({ dataTransfer }) => dataTransfer !== null && dataTransfer.types.includes("Files");
    document.body.dataset.drop = SAY.dropHere;
    document.addEventListener("dragover", (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        classList.add("dropping");
    });
    document.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || classList.remove("dropping"));
    document.addEventListener("drop", (event) => {
        classList.remove("dropping");
        if (!event.dataTransfer || !hasFiles(event)) return;
        event.preventDefault();
        take([...event.dataTransfer.files]);
    });
}
