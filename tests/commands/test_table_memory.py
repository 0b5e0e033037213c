"""Each allocation fails in turn, in the tables of a tournament."""

import test_memory
from test_table_tournament import sheet

SHEETS = sheet("1,Ann Lee,Bo,1-0,1. 76 98,Aktau,Oral", "1,Ann Lee,Bo,1-0,1. 76 98", "1,Yıldız,BYE,1-0", "2,Lee A,Yıldız,1-0,1. 18", "2,B,Cy,+/-",
               "2,B,Cy,-/+", *[",Bo,Cy,1-0"] * 6, head="Round,White,Black,Result,Moves,WhiteTeam,BlackTeam")


class Memory(test_memory.Memory):
    test_every_command_is_tried = test_the_formats = None

    def test_the_commands(self):
        (self.folder / "a.yaml").write_text("Bo: [B]\n")
        for options in ["-t html --tiebreaks direct", "--of names --aliases a.yaml", "--of ratings", "--of rules", "--of openings --player bo"]:
            with self.subTest(options):
                self.check(f"mancala-table {options}", SHEETS)
        self.check("mancala-select --aliases a.yaml --unique --player bo --tag round<3", SHEETS)
