/* One game in the fragment of an address. It is deflated, so a link that was cut short is known for one. */
import { SAY } from "./words.js";

const MOST_BYTES = 1 << 20;

/**
 * @param {BlobPart} bytes
 * @param {"CompressionStream" | "DecompressionStream"} kind
 */
async function transform(bytes, kind) {
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const stream = new (Reflect.get(window, kind))("deflate");
    const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
    const parts = [];
    for (let size = 0; size <= MOST_BYTES;) {
        const { value } = await reader.read();
        if (!value) return new Uint8Array(await new Blob(parts).arrayBuffer());
        parts.push(value);
        size += value.length;
    }
    throw new Error(SAY.badLink);
}

/**
 * @param {string} text
 * @param {number} ply
 */
export async function linkTo(text, ply) {
    const bytes = await transform(text, "CompressionStream");
    const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const game = digits.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
    return `${location.href.split("#")[0]}#game=${game}&ply=${ply}`;
}

/** The game in the page's address, which is taken out of it so that a reload does not bring it again. */
export async function takeLink() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const game = fields.get("game");
    if (game === null) return null;
    history.replaceState(null, "", location.href.split("#")[0]);
    try {
        const bytes = Uint8Array.from(atob(game.replace(/-/g, "+").replace(/_/g, "/")), (digit) => digit.charCodeAt(0));
        const text = new TextDecoder("utf-8", { fatal: true }).decode(await transform(bytes, "DecompressionStream"));
        return { text, ply: Number(fields.get("ply")) };
    } catch (_) {
        throw new Error(SAY.badLink);
    }
}
