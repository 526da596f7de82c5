"""The page: loading, failing, updating, offline play, and the picture and sound."""

import base64
import io
import shutil
import threading
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from browser import LAPTOP, PHONE, TABLET, Device, Tab
from web_harness import WebTest, earn_coins

IS_STORED = """return caches.match(location.pathname).then(
    async (page) => page !== undefined && (await page.text()).includes(arguments[0]) &&
        (await caches.keys()).length === 1 && Boolean(await navigator.serviceWorker.ready))"""
LISTENER = """const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function(target) {
        connect.call(this, window.ear = new AnalyserNode(this.context));
        return connect.call(this, target);
    }"""
LOUDNESS = """const samples = new Float32Array(2048);
    window.ear?.getFloatTimeDomainData(samples); return Math.max(...samples)"""


def picture_of(tab: Tab) -> Image.Image:
    tab.await_pictures()
    shot = tab.tools("Page.captureScreenshot")["data"]
    return Image.open(io.BytesIO(base64.b64decode(shot))).convert("RGB")


class Loading(WebTest):
    def version(self) -> Path:
        return next(self.site.glob("game-*"))

    def await_storing(self, tab: Tab) -> None:
        self.wait_until(lambda: tab.run(IS_STORED, self.version().name), "all to be stored")

    def publish_an_update(self) -> None:
        """The same game under a new version's name, with the old one gone."""
        old, page = self.version(), (self.site / "index.html").read_text(encoding="utf-8")
        old.rename(self.site / "game-update")
        (self.site / "index.html").unlink()
        (self.site / "index.html").write_text(page.replace(old.name, "game-update"), "utf-8")

    def test_the_title_needs_at_most_4_mb_on_the_largest_screen_and_no_other_host(self) -> None:
        # Once the title is up, whatever else the page asks for never reaches the server.
        tab = self.open(device=Device(1920, 1080, 2), query="?lang=zh", prelude="""
            const fetchAny = fetch;
            fetch = (name) => document.querySelector('#curtain[hidden]') ?
                new Promise(() => {}) : fetchAny(name);""")
        self.assertIn("endless", tab.button_ids())
        self.assertNotIn("quit", tab.button_ids())
        total = sum(size for _, size in self.server.sent)
        print(f"{total} bytes before the title")
        self.assertLess(total, 4_000_000)
        names = tab.run("return performance.getEntriesByType('resource').map((e) => e.name)")
        self.assertEqual([name for name in names
                          if not name.startswith((self.address, "data:"))], [])

    def test_it_starts_and_plays_offline_after_the_first_visit(self) -> None:
        self.await_storing(self.open())
        self.server.refuses = lambda path: True
        tab = self.open(device=Device(1920, 1080, 2), query="?lang=fr")
        tab.click("patrol", "start")
        tab.do("step 200")
        tab.await_pictures()
        self.assertEqual((tab.state()["screen"], tab.message()), ("play", None))

    def test_half_an_update_is_never_started_offline_and_a_whole_one_is(self) -> None:
        old = self.version().name
        self.await_storing(self.open())
        self.publish_an_update()
        self.server.refuses = lambda path: "outbreak/music" in path
        versions = ("return [...new Set(performance.getEntriesByType('resource')"
                    ".map((e) => /game-\\w+/.exec(e.name)?.[0]).filter(Boolean))]")
        self.assertEqual(self.open().run(versions), ["game-update"])
        self.server.refuses = lambda path: True
        self.assertEqual(self.open().run(versions), [old])
        self.server.refuses = lambda path: False
        self.await_storing(self.open())
        self.server.refuses = lambda path: True
        self.assertEqual(self.open().run(versions), ["game-update"])

    def test_a_round_waits_for_pictures_that_are_cut_off_and_goes_on_when_they_come(self) -> None:
        self.server.refuses = lambda path: "/outbreak/" in path and "card" not in path
        tab = self.open("--live")
        tab.click("outbreak")
        self.wait_until(lambda: tab.message() == "cut-off", "the message")
        self.assertLess(tab.round()["tick"], 10)
        self.server.refuses = lambda path: False
        self.wait_until(lambda: tab.round()["tick"] > 20, "the round")
        self.assertIsNone(tab.message())

    def test_a_failing_download_does_not_cover_a_screen_that_needs_none_of_it(self) -> None:
        self.server.refuses = lambda path: "@3x" in path or path.endswith(".ogg")
        tab = self.open(prelude="""
            const fetchAny = fetch;
            fetch = (...all) => fetchAny(...all).catch((error) => {
                window.failed = true;
                throw error;
            });""")
        self.wait_until(lambda: tab.run("return window.failed"), "a failure")
        tab.run("new MutationObserver(() => window.covered = true)"
                ".observe(curtain, {attributes: true})")
        tab.click("settings", "back")
        tab.await_pictures()
        self.assertIsNone(tab.run("return window.covered"))

    def test_a_download_that_stalls_is_given_up_and_said(self) -> None:
        over = threading.Event()
        self.addCleanup(over.set)
        self.server.refuses = lambda path: path.endswith("first.bin") and over.wait()
        tab = Tab(self.browser, prelude="""
            const wait = setTimeout;
            setTimeout = (act, ms, ...rest) => wait(act, Math.min(ms, 2000), ...rest);""")
        tab.visit(self.address, message="cut-off")

    def test_a_failed_download_is_said_in_the_links_language(self) -> None:
        tab = Tab(self.browser, device=PHONE)
        for ending in ("main.js", "program.js", "contents.json", "first.bin"):
            self.server.refuses = lambda path: path.endswith(ending)
            tab.visit(self.address + "?lang=es", message="cut-off")
        self.assertIn("descarg", tab.run("return document.getElementById('curtain').innerText"))
        self.shoot(tab, "phone-cut-off")

    def test_a_sign_in_page_in_the_packs_place_is_a_failed_download(self) -> None:
        (self.version() / "first.bin").unlink()
        shutil.copy(self.site / "index.html", self.version() / "first.bin")
        Tab(self.browser).visit(self.address, message="cut-off")

    def test_a_browser_that_cannot_run_it_is_told_so(self) -> None:
        for prelude in ("delete window.WebAssembly", "delete window.DecompressionStream",
                        "WebAssembly.validate = () => false"):
            Tab(self.browser, prelude=prelude).visit(self.address, message="unsupported")

    def test_a_plain_visit_follows_the_browsers_language(self) -> None:
        tab = Tab(self.browser, prelude="""
            Object.defineProperty(navigator, 'languages', {value: ['sw', 'pt-PT', 'en']})""")
        tab.visit(self.address)
        answer = tab.run("const {program} = gameScript; program.call('obey', 'state');"
                         "return JSON.parse(program.output.pop())")
        self.assertEqual((answer["screen"], answer["language"]), ("title", "pt_BR"))


class Showing(WebTest):
    def desktops_title(self, size: tuple[int, int]) -> Image.Image:
        with self.game("--headless", "--size", f"{size[0]}x{size[1]}") as game:
            game.do("step 60", f"shot {self.home / 'title.png'}")
        return Image.open(self.home / "title.png").convert("RGB")

    def assert_sharp(self, tab: Tab) -> None:
        """The mode cards have the desktop's pixels, but for WebGL's rounding."""
        def difference() -> float:
            shown = picture_of(tab)
            wanted = self.desktops_title(shown.size)
            left, top = ((whole - part) // 2 for whole, part in zip(shown.size, wanted.size))
            shown = shown.crop((left, top, left + wanted.width, top + wanted.height))
            cards = (wanted.width // 25, wanted.height // 3, wanted.width * 24 // 25,
                     wanted.height * 3 // 4)
            means = ImageStat.Stat(ImageChops.difference(shown, wanted).crop(cards)).mean
            return float(max(means))
        self.wait_until(lambda: difference() < 1, f"a sharp picture on {tab.device}")

    def test_the_picture_is_sharp_at_each_size_and_pixel_ratio_with_either_painter(self) -> None:
        for painter in ("own", "webgl"):
            tab = self.open(query=f"?painter={painter}")
            tab.do("step 60")
            for device in (LAPTOP, TABLET, Device(1092, 616, 1.25)):
                tab.be(device)
                self.assert_sharp(tab)
            self.assertEqual(tab.run("return canvas.getContext('2d') === null"), painter == "webgl")

    def test_sound_comes_after_the_first_touch(self) -> None:
        tab = self.open(prelude=LISTENER)
        self.assertEqual(tab.tools("Runtime.evaluate", expression="ear.context.state")
                         ["result"]["value"], "suspended")
        tab.click("settings")
        self.wait_until(lambda: tab.run(LOUDNESS) > 0.01, "music")

    def test_full_screen_is_entered_by_a_tap_and_the_setting_follows_the_browser(self) -> None:
        tab = self.open()
        tab.click("settings", "full-screen")
        self.wait_until(lambda: tab.run("return document.fullscreenElement"), "full screen")
        tab.run("document.exitFullscreen()")
        self.wait_until(lambda: not tab.state()["settings"]["full-screen"], "the setting")

    def test_mouse_and_keys_work_too(self) -> None:
        tab = self.open(device=TABLET)
        self.assertGreater(earn_coins(tab), 0)
        place = tab.on_page(tab.button("endless"))
        for change in ("mouseMoved", "mousePressed", "mouseReleased"):
            tab.tools("Input.dispatchMouseEvent", type=change, button="left", **place)
        self.await_screen(tab, "play")
        self.browser.switch_to.active_element.send_keys(" ")
        self.await_screen(tab, "pause")
