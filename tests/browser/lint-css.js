/* Usage: node lint-css.js FILE...
 * Holds style sheets to CSS's grammar, and finds variables that nothing sets. */
"use strict";

const fs = require("fs");
const css = require("css-tree");

const SET_BY_SCRIPT = ["--cell", "--rows", "--columns"];

const files = process.argv.slice(2);
const texts = files.map((file) => fs.readFileSync(file, "utf8").replace(/@container|container-type:.*?;/g,
    // This parser is older than container queries, which have the grammar of media queries.
    (words) => words === "@container" ? "@media" : ""));
const variables = new Set([...SET_BY_SCRIPT, ...texts.join("").match(/--[\w-]+(?=:)/g)]);

files.forEach((file, i) => {
    /** @type {(line: number, message: string) => void} */
    const complain = (line, message) => {
        console.error(`${file}:${line}: ${message}`);
        process.exitCode = 1;
    };
    const tree = css.parse(texts[i], { positions: true, onParseError: (error) => complain(error.line, error.message) });
    css.walk(tree, (node) => {
        if (node.type !== "Declaration") return;
        const used = css.generate(node.value).match(/(?<=var\()--[\w-]+/g) || [];
        for (const name of used.filter((variable) => !variables.has(variable)))
            complain(node.loc.start.line, `nothing sets ${name}`);
        if (node.property.startsWith("--")) return;
        // A value with a variable in it is known only in the browser, and this parser has no min().
        const error = /\b(var|min)\(/.test(css.generate(node.value)) ? css.lexer.checkPropertyName(node.property)
            : css.lexer.matchDeclaration(node).error;
        if (error) complain(node.loc.start.line, error.message);
    });
});
