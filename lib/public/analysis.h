/* ---- Analysis ---- */
