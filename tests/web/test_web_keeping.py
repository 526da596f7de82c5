"""Progress stays in the browser, and files go in and out."""

import sorter
from browser import PHONE, Tab
from harness import ROOT
from web_harness import WebTest, earn_coins

STORED_MONEY = """
    const request = indexedDB.open('cancelling-cancer');
    return new Promise((resolve) => request.onsuccess = () => {
        const file = request.result.transaction('files').objectStore('files')
                                   .get('/data/profile.json');
        request.result.close();
        file.onsuccess = () =>
            resolve(file.result && JSON.parse(new TextDecoder().decode(file.result)).money);
    })"""


class Keeping(WebTest):
    def test_a_change_is_stored_without_waiting_for_the_tab_to_close(self) -> None:
        tab = self.open()
        money = earn_coins(tab)
        self.assertGreater(money, 0)
        self.wait_until(lambda: tab.run(STORED_MONEY) == money, "the coins to be stored")

    def test_a_round_is_paid_when_its_page_is_left(self) -> None:
        tab = self.open()
        tab.click("endless")
        sorter.sort(tab, 3)
        earned = tab.round()["earned"]
        tab.visit(self.address)
        self.assertGreater(earned, 0)
        self.assertEqual(tab.state()["money"], earned)

    def test_a_second_tab_takes_over_with_all_the_progress_even_without_https(self) -> None:
        self.address = self.address.replace("127.0.0.1", "school.test")
        first = self.open()
        self.assertFalse(first.run("return isSecureContext"))
        first.click("endless")
        sorter.sort(first, 3)
        earned = first.round()["earned"]
        second = self.open()
        self.assertEqual(second.state()["money"], earned)
        money = earn_coins(second)
        first.come_to_front()
        self.assertEqual(first.message(), "moved")
        self.shoot(first, "moved")
        first.visit(self.address)
        self.assertGreater(money, earned)
        self.assertEqual(first.state()["money"], money)

    def test_refused_storage_is_said_and_the_game_goes_on(self) -> None:
        tab = self.open(prelude="indexedDB.open = () => { throw new DOMException('no'); }")
        self.assertIn("will not keep your progress", self.await_notice(tab))
        self.assertGreater(earn_coins(tab), 0)

    def test_full_storage_is_said_and_the_next_change_stores_what_was_missed(self) -> None:
        tab = self.open()
        origin = tab.run("return location.origin")
        tab.tools("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
        money = earn_coins(tab)
        self.assertIn("no room", self.await_notice(tab))
        self.assertIsNone(tab.run(STORED_MONEY))
        tab.tools("Storage.overrideQuotaForOrigin", origin=origin)
        tab.click("language", "language-fr")
        self.wait_until(lambda: tab.run(STORED_MONEY) == money, "the coins to be stored")

    def test_a_tab_whose_progress_is_not_stored_does_not_give_way(self) -> None:
        first = self.open()
        first.tools("Storage.overrideQuotaForOrigin", origin=first.run("return location.origin"),
                    quotaSize=1)
        money = earn_coins(first)
        self.await_notice(first)
        Tab(self.browser).visit(self.address, message="blocked")
        first.come_to_front()
        self.assertEqual(first.state()["money"], money)

    def test_progress_goes_to_a_desktop_and_comes_back(self) -> None:
        tab = self.open()
        money = earn_coins(tab)
        tab.click("players", "transfer", "export")
        with self.game("--headless", "--data-dir", str(self.home / "desktop")) as desktop:
            desktop.do(f"drop {self.downloaded('*.progress')}")
            desktop.click("import")
            self.assertEqual(desktop.state()["money"], money)
            desktop.click("endless")
            sorter.sort(desktop, 2)
            desktop.click("pause", "menu", "players", "transfer", "export")
            more = desktop.state()["money"]
        self.assertGreater(more, money)
        self.pick(tab, *(path for path in (self.home / "desktop").rglob("*.progress")
                         if "kept" not in path.name))
        self.await_screen(tab, "import")
        tab.click("import")
        tab.visit(self.address)
        self.assertEqual(tab.state()["money"], more)

    def test_a_picked_replay_is_shown_and_a_dropped_level_is_played(self) -> None:
        tab = self.open()
        self.pick(tab, ROOT / "tests/replays/timed.replay")
        self.await_screen(tab, "replay")
        tab.click("back")
        level = self.home / "mon défi (1).txt"
        level.write_text(next((ROOT / "assets/levels").glob("01*")).read_text(), encoding="utf-16")
        for kind in ("dragEnter", "dragOver", "drop"):
            tab.tools("Input.dispatchDragEvent", type=kind, x=600, y=300,
                      data={"items": [], "files": [str(level)], "dragOperationsMask": 1})
        self.await_screen(tab, "play")
        self.assertEqual(tab.round()["mode"], "overdose")

    def test_a_huge_file_is_refused_by_its_name(self) -> None:
        with (self.home / "film.mp4").open("wb") as film:
            film.truncate(300_000_000)
        tab = self.open()
        self.pick(tab, self.home / "film.mp4")
        self.assertRegex(self.await_notice(tab), r"^[^/]*film\.mp4.*too large")

    def test_the_report_downloads_as_a_page_and_a_table(self) -> None:
        tab = self.open()
        earn_coins(tab)
        tab.click("classroom", "report", "save")
        self.assertIn("Player 1", self.downloaded("*.csv").read_text(encoding="utf-8"))
        self.assertIn("Player 1", self.downloaded("*.html").read_text(encoding="utf-8"))

    def test_a_name_is_typed_into_a_real_field_through_an_input_method(self) -> None:
        tab = self.open(device=PHONE)
        tab.click("players", "new-player")
        self.wait_until(lambda: tab.run("return document.activeElement.id") == "field", "the focus")
        tab.tools("Input.insertText", text="Zoë x")
        self.browser.switch_to.active_element.send_keys("\ue003")  # Backspace
        tab.tools("Input.imeSetComposition", text="ming", selectionStart=4, selectionEnd=4)
        tab.tools("Input.insertText", text="明")
        tab.do("step 30")
        self.shoot(tab, "phone-name")
        for change in ("keyDown", "keyUp"):  # as a keyboard on the screen sends it
            tab.tools("Input.dispatchKeyEvent", type=change, key="Enter", windowsVirtualKeyCode=13)
        self.assertEqual(tab.state()["player"], "Zoë 明")
        self.wait_until(lambda: tab.run("return document.getElementById('field').hidden"), "hiding")

    def test_a_level_is_pasted_and_a_class_link_is_copied(self) -> None:
        tab = self.open()
        tab.tools("Browser.grantPermissions", permissions=["clipboardReadWrite",
                                                           "clipboardSanitizedWrite"])
        tab.click("classroom", "make-code", "copy-link")
        code = tab.state()["code"]
        link = tab.run("return navigator.clipboard.readText()")
        self.assertEqual(link, f"{self.address}?code={code}")
        tab.click("back", "back", "overdose", "own-levels")
        tab.run("return navigator.clipboard.writeText(arguments[0])",
                next((ROOT / "assets/levels").glob("01*")).read_text())
        tab.click("paste-level")
        self.wait_until(lambda: "own-1" in tab.button_ids(), "the pasted level")
