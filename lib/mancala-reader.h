/* A part of the input, counted as the places of faults are. Its end is the place just after it. */
typedef struct MancalaSpan {
    size_t line, column, end_line, end_column;
} MancalaSpan;

/* Where the reader's last record stands, good or faulty, with its heading; and where the word
 * stands that its fault is about. All zeros if there is no record, or no fault. */
MANCALA_API MancalaSpan mancala_reader_span(const MancalaReader *reader);
MANCALA_API MancalaSpan mancala_reader_fault_span(const MancalaReader *reader);
