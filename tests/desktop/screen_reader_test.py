"""Uses the real window with the keyboard, and listens as a screen reader does: over the AT-SPI bus.

    screen_reader_test.py PROGRAM [--orca] [unittest arguments]

It runs on an X server and a session bus of its own. With --orca, what is heard is what Orca itself would speak.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE_SECONDS = 120
MILLION = "chessplan 1\npuzzle: tour\nclosed: yes\nsize: 1000x1000\nknights: a1\n"


def run_on_a_private_desktop():
    with tempfile.TemporaryDirectory() as home:
        environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/no-bus",
            "CHESSPLAN_PRIVATE_DESKTOP": "1",
        }
        # With -r a key does not repeat, however long a busy machine takes to release it.
        server = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24 -noreset -r"]
        return subprocess.call([*server, "dbus-run-session", "--", sys.executable, *sys.argv], env=environment)


if "CHESSPLAN_PRIVATE_DESKTOP" not in os.environ:
    sys.exit(run_on_a_private_desktop())

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

Role, State = Atspi.Role, Atspi.StateType
PROGRAM = sys.argv.pop(1)
USES_ORCA = "--orca" in sys.argv


def wait_for(condition, describe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)
    return result


def stop(process):
    process.kill()
    process.wait()


def children(parent):
    return filter(None, map(parent.get_child_at_index, range(parent.get_child_count())))


def descendants(root):
    """All of them, as Orca's flat review and its search for the focus visit them."""
    for child in children(root):
        yield child
        yield from descendants(child)


class BusListener:
    """Hears what Orca speaks: whatever gets the focus, and the labels of a notification that appears."""

    def __init__(self):
        self.sentences = []
        self.event_count = 0
        self.listener = Atspi.EventListener.new(self.on_event)
        self.listener.register("object:")

    def on_event(self, event):
        self.event_count += 1
        if event.type == "object:state-changed:focused" and event.detail1:
            self.sentences.append(event.source.get_name())
        elif event.type == "object:state-changed:showing" and event.detail1:
            if event.source.get_role() == Role.NOTIFICATION:
                self.sentences += [label.get_name() for label in descendants(event.source)]

    def heard(self):
        return self.sentences


class Orca:
    """Reads Orca's debug log. It is given no voice and no braille display."""

    def __init__(self):
        folder = Path(tempfile.mkdtemp(dir=Path.home()))
        self.log = folder / "log"
        (folder / "orca-customizations.py").write_text(
            "from orca import debug, settings\n"
            "settings.speechServerFactory = ''\n"
            "settings.enableBraille = settings.enableSound = settings.enableKeyEcho = False\n"
            "debug.debugFile.reconfigure(line_buffering=True)\n"
        )
        self.log.touch()
        process = subprocess.Popen(["orca", "--user-prefs", folder, "--debug-file", self.log])
        unittest.addModuleCleanup(stop, process)
        wait_for(lambda: "Starting registry" in self.log.read_text(), lambda: "Orca did not start")

    def heard(self):
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\[|\{|voice=|$)", self.log.read_text(errors="replace"), re.M)


def setUpModule():
    global bus, ear
    subprocess.check_call(
        "dbus-send --session --print-reply=literal --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
        " string:org.a11y.Status string:ScreenReaderEnabled variant:boolean:true".split()
    )
    Atspi.set_timeout(PATIENCE_SECONDS * 1000, -1)
    bus = BusListener()
    ear = Orca() if USES_ORCA else bus


class ScreenReaderTest(unittest.TestCase):
    def start(self, puzzle, answer):
        home = Path(tempfile.mkdtemp(dir=Path.home()))
        (home / "puzzle.txt").write_text(puzzle)
        self.already_heard = len(ear.heard())
        process = subprocess.Popen([PROGRAM, home / "puzzle.txt"], env={**os.environ, "HOME": str(home)})
        self.addCleanup(stop, process)
        self.process = process
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Chessplan", "windowfocus", "--sync")
        self.hear(answer)
        self.application = list(children(Atspi.get_desktop(0)))[-1]
        board = self.table("Board")
        wait_for(lambda: board.get_state_set().contains(State.FOCUSED), lambda: "the board has no focus")

    def xdotool(self, *arguments):
        # The window waits for listeners to answer some events, so this one must not block.
        process = subprocess.Popen(["xdotool", *arguments])
        wait_for(lambda: process.poll() is not None, lambda: "xdotool hangs")

    def press(self, keys, *sentences):
        self.xdotool("key", *keys.split())
        self.hear(*sentences)

    def news(self):
        return ear.heard()[self.already_heard :]

    def hear(self, *sentences):
        """Waits for sentences that start so, in this order."""
        for start in sentences:
            self.already_heard += wait_for(
                lambda: next((count for count, said in enumerate(self.news(), 1) if said.startswith(start)), 0),
                lambda: f"expected {start!r}, heard {self.news()}",
            )

    def table(self, name):
        tables = (each for each in descendants(self.application) if each.get_role() == Role.TABLE)
        return next(table for table in tables if table.get_name() == name)

    def test_an_edit_and_its_answer_are_spoken(self):
        self.start("K..P", "3 moves. ")
        self.press("F6", "a1, king")
        self.press("Right", "b1, empty")
        self.press("p", "b1, pawn", "3 moves. ")
        self.press("ctrl+m", "Copied.")
        self.press("w", "b1, wall", "Impossible. ")

    def test_each_step_of_playback_is_spoken(self):
        self.start("K..P", "3 moves. ")
        self.press("space", "1: king a1 to b1", "2: king b1 to c1", "3: king c1 takes d1")
        self.press("Left", "2: king b1 to c1")
        self.press("Home", "The start.")

    def test_a_step_of_an_overlay_is_spoken(self):
        self.start("chessplan 1\npuzzle: survival\nmoves: 2\n\nN..\n...\n...\n", "0.0625")
        self.press("Left", "Where the knight is after 1 move; it is still on the board with chance 0.25")

    def test_each_verdict_is_spoken(self):
        self.start("...\nK.P\n", "2 moves. ")
        self.press("ctrl+3", "0 moves. On track. ")
        self.press("F6", "a1, king, selected")
        self.press("Up", "a2, empty, legal move")
        self.press("Return", "1: king a1 to a2", "1 move. Off track. ")
        self.press("Right Right", "c2, empty")
        self.press("Return", "Not allowed: ")
        self.press("ctrl+z", "0 moves. On track. ")
        self.press("Left Return", "1: king a1 to b2", "1 move. On track. ")
        self.press("Right Down Return", "2: king b2 takes c1", "2 moves. ✓ Full marks. ")

    def test_the_board_is_a_table_with_a_selection(self):
        self.start("..P\nK#.\n", "2 moves. ")
        board = self.table("Board")
        self.assertEqual((board.get_n_rows(), board.get_n_columns(), board.get_child_count()), (2, 3, 6))
        self.assertEqual(board.get_accessible_at(0, 2).get_name(), "c2, pawn")
        wall = board.get_accessible_at(1, 1).get_index_in_parent()
        self.assertEqual((board.get_row_at_index(wall), board.get_column_at_index(wall)), (1, 1))
        self.assertFalse(board.is_selected(1, 0))
        self.press("ctrl+2 F6", "a1, king")
        self.press("Return", "a1, king, selected")
        self.assertEqual([board.is_selected(1, column) for column in range(3)], [True, False, False])
        states = board.get_accessible_at(1, 0).get_state_set()
        self.assertTrue(states.contains(State.SELECTED) and states.contains(State.FOCUSED))
        board.get_accessible_at(0, 1).grab_focus()
        self.hear("b2, empty, legal move")

    def test_the_moves_are_a_table_that_takes_no_focus_by_itself(self):
        self.start("K..P", "3 moves. ")
        moves = self.table("Moves")
        before = len(bus.heard())
        self.press("End", "1: king a1 to b1", "3: king c1 takes d1")
        wait_for(lambda: "3: king c1 takes d1" in bus.heard()[before:], bus.heard)
        self.assertEqual([said[0] for said in bus.heard()[before:] if said != "Board"], ["1", "2", "3"])
        self.assertTrue(moves.is_selected(2, 0))
        moves.get_accessible_at(0, 0).grab_focus()
        self.hear("1: king a1 to b1")
        self.press("Down", "2: king b1 to c1")
        self.press("ctrl+q")
        wait_for(lambda: self.process.poll() is not None, lambda: "the window stays")
        self.assertEqual(self.process.returncode, 0)

    def test_a_million_squares_cost_a_screen_reader_no_more_than_a_few(self):
        events_before = bus.event_count
        self.start(MILLION, "1,000,000 moves. ")
        for count, _ in enumerate(descendants(self.application)):
            self.assertLess(count, 1000)
        board = self.table("Board")
        self.assertEqual((board.get_n_rows(), board.get_n_columns()), (1000, 1000))
        self.assertTrue(board.get_state_set().contains(State.MANAGES_DESCENDANTS))
        self.assertEqual(board.get_accessible_at(0, 999).get_name(), "all1000, empty")
        self.assertTrue(self.table("Moves").get_accessible_at(999_999, 0).get_name().endswith(" to a1"))
        self.press("F6", "a1, knight")
        self.press("End", "all1, empty")
        self.press("Up", "all2, empty")
        self.assertLess(bus.event_count - events_before, 2000)


unittest.main(argv=[word for word in sys.argv if word != "--orca"])
