/* The way to the library: the jobs of ../jobs, what each answers, and the workers that run them. */

/**
 * A text under `text`, what a job needs besides, and options under such names as reader.rules.
 * @typedef {Record<string, string | number | Uint8Array>} Given
 */

/**
 * Lines and columns count characters from 1. Sides are 0 for Bottom and 1 for Top.
 * @typedef {{line: number, column: number}} Place
 * @typedef {Place & {move: number}} Ply
 * @typedef {Place & {message: string}} Note
 * @typedef {Note & {code: string, record: number, length: number}} Fault
 * @typedef {{starts: [line: number, column: number][], faults: Fault[], notes: Note[]}} Report
 * @typedef {"*" | "1-0" | "0-1" | "1/2-1/2" | "0-0"} Outcome
 * @typedef {Place & {endLine: number, endColumn: number, text: string}} Splice
 * @typedef {{changes: string[], splices: Splice[], record: string}} Repair
 * @typedef {{word: string, hole: number}} Choice the hole is -1 unless the choice is of a pit
 * @typedef {{move: number, name: string, hole: number, landing: number, choices: Choice[]}} Legal
 * @typedef {{move: number, chances: number, stones: number, exact: boolean, line: string[]}} Valued
 * @typedef {{name: string, summary: string, reads: boolean, writes: boolean}} Format
 * @typedef {{name: string, summary: string, popularity: number}} RuleSet
 * @typedef {{name: string, meaning: string, words: string[], numbers: boolean, value: string}} Key
 * @typedef {{formats: Format[], rules: RuleSet[], levels: number}} Catalogue
 * @typedef {{file: Uint8Array, faults: Fault[], notes: Note[]}} Written
 * @typedef {{done: number, total: number}} Progress
 */

/**
 * @typedef {object} Opened
 * @property {GameData} [view] absent if the record has no board
 * @property {string} text the record alone; empty if its text cannot stand alone
 * @property {string} rules
 * @property {string} hint rules that would cure its fault
 * @property {Record<string, string>} tags
 * @property {Outcome} outcome
 * @property {Record<number, Ply[]>} plies for each of its lines
 */

/**
 * @typedef {object} Answers
 * @property {Catalogue} catalogue
 * @property {{description: string, keys: Key[]}} rules
 * @property {Report} check
 * @property {{games: Record<string, string | number>[]}} list
 * @property {Opened} open
 * @property {{moves: Legal[]}} moves
 * @property {{file: Uint8Array}} create
 * @property {{file: Uint8Array}} edit
 * @property {{summary: string, repairs: Repair[]}} mend
 * @property {Written} write
 * @property {Written} picture
 * @property {Written} table
 * @property {{chances: number, depth: number, moves: Valued[]}} analyse
 * @property {{move: number}} choose
 * @property {{record: string}} annotate
 * @property {{file: Uint8Array}} puzzles
 */

/** @typedef {{resolve: (answer: any) => void, reject: (error: Error) => void, hear: (news: Progress) => void}} Asker */

/** What a job that was stopped fails with. */
export class Stopped extends Error {}

/** @param {{file: Uint8Array}} answer */
export function textOf({ file }) {
    return new TextDecoder().decode(file);
}

/** @param {{file: Uint8Array}} answer */
export function linesOf(answer) {
    return textOf(answer).split("\n").filter(Boolean);
}

async function compile() {
    const text = atob(String(byId("library").textContent));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return WebAssembly.compile(bytes);
}

const compiling = compile();
const WORKER = URL.createObjectURL(new Blob([String(byId("worker").textContent)], { type: "text/javascript" }));

/** A worker, started when it is first asked. It answers in the order of asking. */
export class Helper {
    constructor() {
        /** @type {Worker | null} */
        this.worker = null;
        /** @type {Asker[]} */
        this.askers = [];
    }

    /**
     * @template {keyof Answers} Job
     * @param {Job} job
     * @param {Given} given
     * @param {(news: Progress) => void} [hear]
     * @returns {Promise<Answers[Job]>}
     */
    async ask(job, given, hear = () => {}) {
        const worker = this.worker || this.start();
        const compiled = await compiling;
        if (worker !== this.worker) throw new Stopped();
        worker.postMessage({ compiled, job, given });
        return new Promise((resolve, reject) => this.askers.push({ resolve, reject, hear }));
    }

    start() {
        const worker = new Worker(WORKER);
        worker.onmessage = ({ data }) => {
            if ("progress" in data) {
                this.askers[0].hear(JSON.parse(data.progress));
                return;
            }
            const [asker] = this.askers.splice(0, 1);
            if ("refusal" in data) asker.reject(new Error(data.refusal));
            else asker.resolve({ ...JSON.parse(data.answer), file: data.file });
        };
        worker.onerror = (event) => this.stop(new Error(event.message));
        this.worker = worker;
        return worker;
    }

    /** A search cannot hear a message, so its worker is ended. */
    stop(reason = new Stopped()) {
        if (!this.worker || this.askers.length === 0) return;
        this.worker.onmessage = null;
        this.worker.terminate();
        this.worker = null;
        for (const asker of this.askers.splice(0)) asker.reject(reason);
    }
}

/** For all that is quick. Whatever searches has a helper of its own. */
export const clerk = new Helper();
