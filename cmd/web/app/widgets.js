/* Controls, dialogs and messages. Whatever they are given to show is text, never markup. */
import { Stopped } from "./library.js";
import { SAY } from "./words.js";

const TOAST_MILLISECONDS = 7000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function build(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/**
 * @param {string} id
 * @param {string} label for a screen reader
 * @param {...(Node | string)} children
 */
export function section(id, label, ...children) {
    return withAttributes(build("section", { id }, ...children), { "aria-label": label });
}

/** @param {string} className */
export function statusLine(className) {
    return withAttributes(make("p", className), { role: "status" });
}

/**
 * @param {Node | string} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "") {
    return build("button", { type: "button", className: `action ${className}`, onclick: () => action() }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
    return make("label", "field", make("span", "", label), control);
}

/**
 * @param {string} label
 * @param {HTMLInputElement} box
 */
export function tick(label, box) {
    return make("label", "tick", box, make("span", "", label));
}

/** @param {string[][]} options each a value and its label */
export function menu(options) {
    return build("select", {}, ...options.map(([value, label]) => new Option(label, value)));
}

/**
 * @param {string} title
 * @param {...Node} children
 */
export function fold(title, ...children) {
    return build("details", {}, make("summary", "", title), ...children);
}

/**
 * Shows a dialog until it is closed, and gives the value that closed it; "" if it was cancelled.
 * @param {string} title
 * @param {(close: (value?: string) => void) => Node[]} fill
 * @returns {Promise<string>}
 */
export function converse(title, fill, className = "") {
    const dialog = withAttributes(build("dialog", { className }), { "aria-label": title });
    const close = (value = "") => dialog.close(value);
    const cross = withAttributes(button("✕", close, "quiet"), { "aria-label": SAY.close });
    dialog.append(make("header", "", make("h2", "", title), cross), ...fill(close));
    document.body.append(dialog);
    dialog.showModal();
    return new Promise((resolve) => dialog.addEventListener("close", () => {
        dialog.remove();
        resolve(dialog.returnValue);
    }));
}

export const toasts = withAttributes(build("div", { id: "toasts" }), { role: "status" });

/** @param {...(Node | string)} message */
export function toast(...message) {
    const element = make("p", "", ...message);
    toasts.replaceChildren(element);
    setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

/**
 * Tells of a failure that nothing else has dealt with.
 * @param {Error} error
 */
export function complain(error) {
    if (!(error instanceof Stopped)) toast(SAY.failed(error.message));
}
