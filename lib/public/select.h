/* ---- Selecting and tables ---- */
