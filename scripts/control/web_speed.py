"""Times each mode's busiest scene in Chromium and on the desktop, in turns."""

import journey
from benchmark import BUILD, plain_environment, print_table, run_tool
from browser import Tab, chromium, serving
from desktop import desktop

SITE = BUILD / "release/web/benchmark"
HEIGHT = 720
MOST_SECONDS = 900


def times_in(table: str) -> tuple[float, float]:
    """The median and the 99th percentile, in the one row of `benchmark frames`."""
    cells = table.strip().splitlines()[-1].split("|")
    return float(cells[3]), float(cells[4])


def main() -> None:
    rows = []
    with serving(SITE) as server, chromium() as browser, \
            desktop(1366, 800, plain_environment()) as desk:
        browser.set_script_timeout(MOST_SECONDS)
        tab = Tab(browser)
        # The page starts it with the game's options, which it refuses.
        tab.visit(f"http://127.0.0.1:{server.server_port}/?painter=own", message="stopped")
        for mode in journey.MODES:
            native = times_in(run_tool(desk, "frames", HEIGHT, mode))
            web = times_in(tab.run("const {runtime, output} = gameScript.program;"
                                   "runtime.callMain([...arguments]); return output.pop()",
                                   "frames", str(HEIGHT), mode))
            rows.append((mode.title(), *(figure for desktops, pages in zip(native, web)
                                         for figure in (desktops, pages, pages / desktops))))
    print_table(("1280×720", "Median ms, desktop", "Browser", "Ratio", "99th ms, desktop",
                 "Browser", "Ratio"), *rows)


if __name__ == "__main__":
    main()
