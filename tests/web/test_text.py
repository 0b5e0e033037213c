"""Text that comes in, is changed from the board, and is kept."""

import json

from app import EDITOR, OWARE, PAGE, ActionChains, App, Keys

TABLE = "White\tBlack\tMoves\tNote\nAnn\tBo\tT4,T1\tfirst\nCy\tDi\tT4,T1,B5\tsecond\nEd\tFay\tB4\tthird\n"


class Text(App):
    def records(self):
        return [json.loads(line) for line in self.convert("json").splitlines()]

    def test_a_fault_is_marked_after_wide_characters(self):
        self.paste(OWARE + "1. A {😀😀 é} a 2. A *")
        self.assertEqual(self.run_script(f"return {EDITOR}.getAllMarks().filter((mark) => mark.className === 'at-fault')"
                                         ".map((mark) => [mark.find().from.ch, mark.find().to.ch])"), [[19, 20]])

    def test_a_hint_of_other_rules_can_be_taken(self):
        moves = self.out("mancala-convert -t moves testdata/self-play.ogn").removeprefix("oware ")
        self.paste(moves)
        self.click("It is legal as oware")
        self.says("#verdict", "The game is legal")
        self.says("#source summary", "1 set")

    def test_a_bad_option_is_refused_and_forgotten(self):
        self.click("How to read it")
        self.fill("[name=rules]", "chess\t")
        self.says("#toasts", "chess")
        self.play(self.until(self.offered)[0])

    def test_the_cursor_picks_the_game_and_the_move(self):
        self.paste("T4,T1,B5,??.\nT3,B2,??.\n")
        x, y = self.run_script(f"const at = {EDITOR}.charCoords({{line: 1, ch: 4}}, 'window'); return [at.left, at.top + 5]")
        mouse = ActionChains(self.driver)
        mouse.w3c_actions.pointer_action.move_to_location(int(x), int(y)).click()
        mouse.perform()
        self.says("#views", "Game 2 of 2")
        self.says(".caption", "B2")
        self.find(".controls .back").click()
        self.expect(lambda: self.texts(".at-move"), ["T3"])

    def test_a_move_changes_its_own_game_only(self):
        self.paste("# mine\nT4,T1,??.\nT3,??.\n\nnonsense here\n\nT4,??.\n")
        self.click("Next game")
        self.says("#views", "Game 2")
        self.find(".controls .last").click()
        self.play("B2")
        self.assertEqual(self.text(), "# mine\nT4,T1,??.\nT3,B2,??.\n\nnonsense here\n\nT4,??.\n")

    def test_a_game_leaves_a_format_that_cannot_hold_its_comment(self):
        self.paste("T4,T1,??.\nT3,??.\n")
        self.find(".controls .last").click()
        self.fill("#comment", "a } b: #c")
        self.expect_in("#c", self.text)
        self.assertEqual([record["moves"] for record in self.records()],
                         [["T4", {"move": "T1", "comment": "a } b: #c"}], ["T3"]])

    def test_a_row_of_pasted_cells_is_changed_and_the_others_stay(self):
        self.paste(TABLE)
        self.says("#verdict", "All 3 games are legal")
        before = self.records()
        self.click("Next game")
        self.says(".player", "Cy")
        self.find(".controls .last").click()
        self.play("B1", "T6")
        after = self.records()
        self.assertEqual((after[0], after[2:]), (before[0], before[2:]))
        self.assertEqual((after[1]["moves"], after[1]["tags"]), (["T4", "T1", "B5", "B1", "T6"], before[1]["tags"]))

    def test_a_game_with_a_result_is_not_played_on(self):
        self.paste(OWARE + "1. A f 1-0\n")
        self.find(".controls .last").click()
        self.play("B", "a")
        self.assertEqual(self.convert("json"), self.out("mancala-convert -t json", OWARE + "1. A f (1... f 2. B a) 1-0"))

    def test_a_variation_is_promoted_and_cut(self):
        self.paste(OWARE + "1. A f (1... e 2. C) 2. B *\n")
        self.find(".variation .move").click()
        self.click("Promote line")
        self.expect_in("1. A e (1... f 2. B) 2. C", self.text)
        self.click("Delete from here")
        self.expect_in("1. A f 2. B *", self.text)
        self.click("Undo")
        self.expect_in("1. A e (1... f 2. B) 2. C", self.text)

    def test_a_result_that_the_board_belies_is_refused(self):
        self.open("testdata/self-play.ogn")
        self.expect(lambda: self.all("#welcome"), [])
        text = self.text()
        self.pick("result", "1-0")
        self.says("#toasts", "could not be done")
        self.assertEqual(self.text(), text)

    def test_an_encoding_is_chosen_by_its_names(self):
        for encoding, name in [("windows-1251", "Асель"), ("windows-1254", "Işık")]:
            (self.folder / "old.pgn").write_bytes(f'[South "{name}"]\r\n{OWARE}1. A f *\r\n'.encode(encoding))
            self.open("old.pgn")
            self.says(f".encodings [value={encoding}] bdi", name)
            self.assertNotEqual(self.texts(".encodings [value=windows-1252] bdi"), [name])
            self.find(f".encodings [value={encoding}]").click()
            self.says(".player", name)

    def test_a_byte_order_mark_needs_no_question(self):
        (self.folder / "wide.pgn").write_bytes(f'[South "Әлия"]\n{OWARE}1. A f *\n'.encode("utf-16"))
        self.open("wide.pgn")
        self.says(".player", "Әлия")

    def test_a_workbook_and_a_huge_file_are_refused(self):
        text = self.text()
        (self.folder / "games.xlsx").write_bytes(b"PK\3\4\x14\0\0\0\xff")
        self.open("games.xlsx")
        self.says("#toasts", "as CSV")
        (self.folder / "huge.txt").write_bytes(b"T4,T1.\n" * 3_000_000)
        self.open("huge.txt")
        self.says("#toasts", "at most 20 MB")
        self.assertEqual(self.text(), text)

    def test_dropped_files_ask_before_they_replace(self):
        drop = """const files = new DataTransfer();
            for (const text of ["T3,??.", "T2,??."]) files.items.add(new File([text], "game.txt"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}));"""
        self.paste("T4,T1")
        self.run_script(drop)
        self.click("Cancel")
        self.assertEqual(self.text(), "T4,T1")
        self.reload()
        self.run_script(drop)
        self.click("In place of it")
        self.says("#tournament", "2 games")
        self.assertEqual(self.text(), "T3,??.\n\nT2,??.")

    def test_text_that_was_downloaded_is_replaced_without_a_question(self):
        self.paste("T4,T1 é")
        self.click("Save")
        self.assertEqual(self.download("Download the text").decode(), "T4,T1 é")
        self.press(Keys.ESCAPE)
        self.open("testdata/swiss.pgn")
        self.says("#tournament", "9 games")

    def test_a_search_does_not_hide_the_games_of_the_next_file(self):
        self.open("testdata/swiss.pgn")
        self.fill("#search", "farida")
        self.says("#tournament", "3 of 9 games")
        self.open("testdata/club.pgn")
        self.expect(lambda: self.texts("td[data-column=bottom]"), ["Ann", "Bo", "Cy"])

    def test_a_download_tells_what_it_left_out(self):
        self.open("testdata/club.pgn")
        self.says("#tournament", "3 games")
        self.click("Save")
        self.download("Page of games")
        self.says("dialog .outcome", "1 record had a fault")

    def test_near_names_are_joined_and_stay_so(self):
        self.paste("".join(f'[South "{name}"]\n[North "Bo"]\n{OWARE}1. {move} 1-0\n\n'
                           for name, move in [("Ann Smith", "A"), ("Ann Smyth", "B")]))
        self.click("Standings")
        self.expect(lambda: self.texts("td[data-column=points]"), ["1", "1", "0"])
        self.click("Points, tie-breaks")
        self.click("Find names")
        self.expect(lambda: self.texts("td[data-column=points]"), ["2", "0"])
        self.reload()
        self.click("Standings")
        self.expect(lambda: self.texts("td[data-column=points]"), ["2", "0"])

    def test_full_storage_is_told(self):
        self.paste("T4,T1\n" + ("#" + "x" * 99 + "\n") * 60_000)
        self.says("#unkept", "storage is full")
        self.paste("T4,T1\n")
        self.expect(lambda: self.all("#unkept"), [])

    def test_storage_that_is_off_is_told(self):
        script = self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": """
            Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})"""})
        self.addCleanup(self.driver.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument", script)
        self.reload()
        self.says("#unkept", "storage is off")
        self.says("#verdict", "The game is legal")

    def test_two_tabs_do_not_lose_each_others_work(self):
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.visit()
        self.paste("T4,T1,B5")
        self.driver.close()
        self.driver.switch_to.window(first)
        self.expect(self.text, "T4,T1,B5")
        self.reload()
        self.assertEqual(self.text(), "T4,T1,B5")

    def test_a_link_that_was_cut_short_is_refused(self):
        text = self.text()
        self.click("Save")
        self.click("Copy a link")
        link = self.find("#link").get_attribute("value").split("&")[0]
        for address in (link[:-4], PAGE + "#game=%3Cimg%20src=x%3E"):
            self.visit()
            self.visit(address)
            self.says("#toasts", "damaged")
            self.assertEqual(self.text(), text)

    def test_users_text_stays_text(self):
        evil = "<img src=x onerror=alert(1)></script>"
        record = {"tags": {"bottom": evil, "top": "Bo", "event": evil}, "moves": [{"move": "T4", "comment": evil}]}
        self.paste(json.dumps({**record, "result": "top"}) + "\n" + json.dumps({**record, "moves": [evil]}) + "\n")
        self.find("#analyse").click()
        self.says(".gauge", evil)
        for tab in ("Games", "Standings", "Cross table"):
            self.click(tab)
            self.says(".grid", evil)
        self.assertEqual(self.run_script("return document.images.length"), 0)
