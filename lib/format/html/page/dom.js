"use strict";

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes an element. A string among its children is always text, never markup.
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
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function makeShape(tag, attributes) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    return shape;
}

/**
 * Copies of what a part of a bulletin holds; none if it has no such part.
 * @param {Element} article
 * @param {string} selector
 */
function copyOf(article, selector) {
    const part = article.querySelector(selector);
    return part ? [part.cloneNode(true)] : [];
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
