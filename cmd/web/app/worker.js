/* Runs the jobs of ../jobs in a worker, one after another, so that the page never waits. */

/** @typedef {Record<string, string | number | Uint8Array>} Given */

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {(nameLength: number, length: number) => number} give
 */

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();
const NO_SUCH_FILE = 8;

/** @type {WebAssembly.Module} */
let compiled;
/** @type {(Program & Record<string, () => void>) | null} */
let running = null;
let file = new Uint8Array();

/** @type {(at: number, length: number) => Uint8Array} */
const bytesAt = (at, length) => new Uint8Array(/** @type {Program} */ (running).memory.buffer, at >>> 0, length);
/** @type {(at: number, length: number) => string} */
const textAt = (at, length) => DECODER.decode(bytesAt(at, length));

/** @type {Record<string, (at: number, length: number) => void>} */
const PAGE = {
    progress: (at, length) => postMessage({ progress: textAt(at, length) }),
    answer: (at, length) => postMessage({ answer: textAt(at, length), file }, { transfer: [file.buffer] }),
    file(at, length) {
        file = bytesAt(at, length).slice();
    },
    refuse(at, length) {
        throw new Error(textAt(at, length));
    },
};

/**
 * @param {number} _clock
 * @param {bigint} _precision
 * @param {number} at
 */
function readClock(_clock, _precision, at) {
    const { buffer } = /** @type {Program} */ (running).memory;
    new DataView(buffer).setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
}

/** The program has a clock, and no files. */
function start() {
    const system = new Proxy({}, { get: (_, name) => (name === "clock_time_get" ? readClock : () => NO_SUCH_FILE) });
    const { exports } = new WebAssembly.Instance(compiled, { page: PAGE, wasi_snapshot_preview1: system });
    const program = /** @type {Program & Record<string, () => void>} */ (/** @type {unknown} */ (exports));
    running = program;
    program._initialize();
    return program;
}

/**
 * @param {string} job
 * @param {Given} given
 */
function run(job, given) {
    const program = running || start();
    program.begin();
    for (const [name, value] of Object.entries(given)) {
        const key = ENCODER.encode(name);
        const bytes = value instanceof Uint8Array ? value : ENCODER.encode(String(value));
        const room = bytesAt(program.give(key.length, bytes.length), key.length + 1 + bytes.length);
        room.set(key);
        room.set(bytes, key.length + 1);
    }
    program[job]();
    program.end();
}

onmessage = ({ data }) => {
    compiled = data.compiled;
    try {
        run(data.job, data.given);
    } catch (error) {
        running = null;
        postMessage({ refusal: /** @type {Error} */ (error).message });
    }
};
