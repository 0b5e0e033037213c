/* Making elements. A string among their children is always text, never markup. */

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 */
function withAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
function makeShape(tag, attributes, ...children) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    shape.append(...children);
    return withAttributes(shape, attributes);
}

/**
 * @param {string} className
 * @param {string} label for a button whose children do not say what it is; else ""
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
function makeButton(className, label, action, ...children) {
    const button = withAttributes(make("button", className, ...children), { type: "button" });
    if (label) withAttributes(button, { "aria-label": label, title: label });
    button.addEventListener("click", action);
    return button;
}
