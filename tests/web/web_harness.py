"""What the tests of the web version share. scripts/test-web builds it, and the desktop's game."""

import os
import shutil
from pathlib import Path

import sorter
from browser import LAPTOP, Device, Tab, chromium, serving
from harness import ROOT, GameTest

SITE = ROOT / "build/packages/cancelling-cancer-web"
PICTURES = ROOT / "build/web-screenshots"


class WebTest(GameTest):
    """Each test gets a new browser, and the site in a subfolder of a server of its own."""

    def setUp(self) -> None:
        super().setUp()
        self.site = self.home / "www/class 7/game"
        shutil.copytree(SITE, self.site, copy_function=os.symlink)
        self.downloads = self.home / "downloads"
        self.server = self.enterContext(serving(self.home / "www"))
        self.browser = self.enterContext(chromium(self.downloads))
        self.address = f"http://127.0.0.1:{self.server.server_port}/class%207/game/"

    def open(self, *options: str, device: Device = LAPTOP, query: str = "",
             prelude: str = "") -> Tab:
        """Time passes only by `step`, unless --live is among the options."""
        tab = Tab(self.browser, "--control", "--seed", "7", *options, device=device,
                  prelude=prelude)
        tab.visit(self.address + query)
        return tab

    def shoot(self, tab: Tab, name: str) -> None:
        PICTURES.mkdir(exist_ok=True)
        tab.shoot(PICTURES / f"{name}.png")

    def downloaded(self, pattern: str) -> Path:
        return self.wait_for(lambda: next(self.downloads.glob(pattern), None), pattern)

    def pick(self, tab: Tab, *files: Path) -> None:
        """As the file picker does, once a button has opened it."""
        tab.run("document.querySelector('[type=file]').onclick = () => !(window.asked = true)")
        tab.click("open-file")
        self.wait_until(lambda: tab.run("return window.asked"), "the file picker")
        picker = self.browser.find_element("css selector", "[type=file]")
        picker.send_keys("\n".join(map(str, files)))

    def await_screen(self, tab: Tab, screen: str) -> None:
        self.wait_until(lambda: tab.state()["screen"] == screen, f"the {screen} screen")

    def await_notice(self, tab: Tab) -> str:
        return self.wait_for(lambda: str(tab.state()["notice"] or ""), "a notice")


def earn_coins(tab: Tab) -> int:
    """Sorts a few cells in Endless, and leaves for the title."""
    tab.click("endless")
    sorter.sort(tab, 4)
    tab.click("pause", "menu")
    money: int = tab.state()["money"]
    return money
