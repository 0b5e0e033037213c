"""What the board offers to a page in which one plays."""

from browser import Browser
from selenium.webdriver import ActionChains

OWN_BOARD = """window.game = new Game(JSON.parse(document.querySelector("article script").textContent));
    window.own = new Board();
    document.querySelector("main").replaceChildren(own.element);
    own.open(game);
    own.show(game.start.frame);"""
# Each different board that is shown on the way, as the counts of the holes in their order.
SOW = """const done = arguments[0], seen = [];
    const note = () => seen.push([...own.holes.values()].map((hole) => hole.element.querySelector(".count").textContent).join(""));
    new MutationObserver(note).observe(own.element, {childList: true, subtree: true});
    own.sow(game.end).then((whole) => done([whole, [...new Set(seen)]]));"""


class Parts(Browser):
    def start(self, game):
        self.open("", game)
        self.driver.execute_script(OWN_BOARD)

    def test_an_offer_shows_its_landing_and_takes_a_click(self):
        self.start("kalah B6")
        self.driver.execute_script("own.offer([{hole: 1, landing: 5, words: 'safe', id: 7}], (offer) => window.picked = offer.id)")
        pit = self.find(".offered")
        self.assertEqual([pit.aria_role, pit.accessible_name], ["button", "Bottom's B5: 4 stones; safe"])
        ActionChains(self.driver, duration=0).move_to_element(pit).perform()
        self.assertEqual(self.texts(".aimed .label"), ["B1"])
        pit.click()
        self.assertEqual(self.driver.execute_script("own.show(game.end.frame); return picked"), 7)
        self.assertEqual(self.texts(".offered, .aimed"), [])

    def test_stones_are_sown_one_by_one(self):
        self.emulate(prefers_reduced_motion="no-preference")
        for game, boards in [("kalah B|0|1,1|3,1|0 B2", ["010110", "020110", "021110", "021210"]),
                             ("kalah,direction=either B|0|1,1|1,2|0 B1r", ["100110", "200110", "200120"])]:
            self.start(game)
            self.assertEqual(self.driver.execute_async_script(SOW), [True, boards])

    def test_sowing_is_cut_short_or_left_out(self):
        self.start("kalah B|0|1,1|3,1|0 B2")
        self.assertEqual(self.driver.execute_async_script(SOW), [True, ["021210"]])
        self.emulate(prefers_reduced_motion="no-preference")
        self.assertFalse(self.driver.execute_async_script("own.sow(game.end).then(arguments[0]); own.show(game.start.frame)"))
        self.assertEqual(self.board()["lower"], ["3", "1"])
