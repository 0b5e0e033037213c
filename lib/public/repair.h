/* ---- Repair ---- */
