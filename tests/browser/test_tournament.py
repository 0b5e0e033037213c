"""The ways between a bulletin's tables and its games."""

from browser import Browser


class Tournament(Browser):
    def test_from_a_result_to_its_game_and_back(self):
        self.resize(400, 300)
        page = self.folder / "bulletin.html"
        self.sh(f"mancala-table -t html testdata/club.pgn > {page}", status=1)
        self.driver.get(page.as_uri())
        self.assertEqual(self.texts("#list, #game"), [])
        result = self.driver.find_elements("css selector", '#tournament [href="#game=1"]')[-1]
        scroll = self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'}); return scrollY", result)
        self.assertGreater(scroll, 0)
        for leave in (self.driver.back, lambda: self.find('#game [href="#"]').click()):
            result.click()
            self.until(lambda: self.text("#heading") == "Ann – Bo 1-0" and self.driver.execute_script("return scrollY") == 0)
            self.assertEqual(self.texts("#tournament"), [])
            leave()
            self.until(lambda: self.texts("#tournament") and self.driver.execute_script("return scrollY") == scroll)
        self.driver.print_page()
        self.emulate("print")
        self.assertEqual([len(self.texts("#tournament")), self.texts("article")], [1, []])
