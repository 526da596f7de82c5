"""Finds all the English that a player reads: in the sources, the levels and the packages."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The calls of include/base/words.h, and those that word an Error, by where their English is.
PLAIN_CALLS = ["tr:1", "MSG:1", "MSG_IN:1c,2"]
PATTERN_CALLS = ["say:1", "say_count:2,3", "MSG_COUNT:1,2", "FAIL:2", "error_set:2", "error_add:2",
                 "notice_say:2", "level_refuse:3", "level_warn:3"]
# These speak only to scripts and to standard error.
ENGLISH_ONLY = ["src/app/*.c", "src/sim/bot.c"]

# In each pattern, the group `text` is what gets translated.
LEVEL_LINE = re.compile(r"^(?P<key>name|hint|briefing|story|thanks) = (?P<text>.+)$", re.M)
DESKTOP_LINE = re.compile(r"^(?P<key>GenericName|Comment|Keywords)=(?P<text>.+)$", re.M)
APPSTREAM_ELEMENT = re.compile(r"^(?P<indent> *)<(?P<key>summary|p|li)>(?P<text>.+?)</(?P=key)>$",
                               re.M | re.S)
PAGE_TEXT = re.compile(r'<(?P<key>\w+)[^<]* translate="yes">(?P<text>[^<]+)<')
PAGE = Path("packaging/web/index.html")
DESKTOP = Path("packaging/linux/cancelling-cancer.desktop")
APPSTREAM = Path("packaging/linux/org.example.cancelling_cancer.metainfo.xml")

HEADER = r"""# The words of Cancelling Cancer. docs/translating.md says how to translate them.
msgid ""
msgstr ""
"Project-Id-Version: cancelling-cancer\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def run(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True, cwd=ROOT).stdout


def text_of(match: re.Match[str]) -> str:
    return " ".join(match["text"].split())


def data_files() -> dict[Path, tuple[re.Pattern[str], str]]:
    """Each with where its texts are, and a note for translators."""
    levels = sorted(path.relative_to(ROOT) for path in (ROOT / "assets").glob("*/[0-9]*.txt"))
    return {path: (LEVEL_LINE, "The {} of a level.") for path in levels} | {
        DESKTOP: (DESKTOP_LINE, "{} in the desktop's menu. Keep any semicolons."),
        APPSTREAM: (APPSTREAM_ELEMENT, "For software centres."),
        PAGE: (PAGE_TEXT, "On the web page, in place of the game."),
    }


def as_c(path: Path, pattern: re.Pattern[str], note: str) -> str:
    """xgettext cannot read these files, so it is given C of the same name."""
    return "".join(f"/* TRANSLATORS: {note.format(match['key'])} */\n"
                   f"MSG({json.dumps(text_of(match), ensure_ascii=False)});\n"
                   for match in pattern.finditer((ROOT / path).read_text(encoding="utf-8")))


def extract() -> bytes:
    """The template. It has no dates and no line numbers, so it changes only when the words do."""
    sources = sorted(path.relative_to(ROOT).as_posix() for folder in ("src", "include")
                     for path in (ROOT / folder).rglob("*.[ch]")
                     if not any(path.match(name) for name in ENGLISH_ONLY))
    flags = [f"--flag={call.split(':')[0]}:{place}:c-format" for call in PATTERN_CALLS
             for place in call.split(":")[1].split(",")]
    with tempfile.TemporaryDirectory() as folder:
        for path, (pattern, note) in data_files().items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(as_c(path, pattern, note), encoding="utf-8")
        found = run("xgettext", "--language=C", "--from-code=UTF-8", "--add-location=file",
                    "--add-comments=TRANSLATORS:", "--no-wrap", "--output=-", "--keyword",
                    *(f"--keyword={call}" for call in PLAIN_CALLS + PATTERN_CALLS), *flags,
                    f"--directory={folder}", "--directory=.", *sources,
                    *(path.as_posix() for path in data_files())).decode()
    entries = re.sub(r"^#\. (TRANSLATORS:|\*) ", "#. ", found, flags=re.M).split("\n\n")[1:]
    # A bare "%s" only passes on a name, and needs no translator.
    return (HEADER + "\n\n".join(entry for entry in entries
                                 if '\nmsgid "%s"\n' not in entry)).encode()
