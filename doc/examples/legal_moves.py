"""Lists the legal moves at the end of each game on standard input, or where a bad one went wrong."""

from ctypes import CDLL, c_char_p, c_int, c_size_t, c_void_p, string_at

lib, libc = CDLL("libmancala.so.1"), CDLL(None)
for name, result, arguments in [
    ("reader_from_fd", c_void_p, [c_int, c_char_p, c_char_p]),
    ("reader_next", c_void_p, [c_void_p]),
    ("reader_free", None, [c_void_p]),
    ("line_length", c_size_t, [c_void_p, c_size_t]),
    ("game_from_legal_part", c_void_p, [c_void_p, c_size_t]),
    ("game_moves", c_size_t, [c_void_p, c_void_p]),
    ("game_write_move", c_void_p, [c_void_p, c_int, c_char_p, c_void_p]),
    ("game_free", None, [c_void_p]),
]:
    function = getattr(lib, f"mancala_{name}")
    function.restype, function.argtypes = result, arguments


def spell(game: int, move: int) -> str:
    text = lib.mancala_game_write_move(game, move, None, None)
    word = string_at(text).decode()
    libc.free(c_void_p(text))
    return word


reader = lib.mancala_reader_from_fd(0, None, None)
moves = (c_int * 33)()  # MANCALA_MOST_MOVES
while record := lib.mancala_reader_next(reader):
    game = lib.mancala_game_from_legal_part(record, lib.mancala_line_length(record, 0))
    count = lib.mancala_game_moves(game, moves) if game else 0
    print(*(spell(game, move) for move in moves[:count]))
    lib.mancala_game_free(game)
lib.mancala_reader_free(reader)
