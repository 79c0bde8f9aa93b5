"""Holds the console programs for Windows, under Wine, to those for Linux in build/bin. Usage: programs_test.py BIN"""

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.argv.pop(1)).resolve()
LINUX = [ROOT / "build/bin/chessplan-cli"]
WINDOWS = [ROOT / "tests/wine/run", BIN / "chessplan-cli.exe"]
VERIFY = [ROOT / "tests/wine/run", BIN / "chessplan-verify.exe"]


def run(program, *arguments, **options):
    return subprocess.run([*program, *arguments], capture_output=True, check=False, **{"input": b"", **options})


def untimed(output):
    return [{**json.loads(line), "seconds": 0} for line in output.splitlines()]


class Programs(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_one_input_gives_one_json(self):
        files = [*ROOT.glob("resources/examples/*/*"), *ROOT.glob("resources/lessons/*")]
        # Chances of every size, down to far below a double's range.
        for moves in (1, 7, 50, 333, 2000, 2600, 9999):
            files.append(self.folder / f"{moves}.chessplan")
            files[-1].write_text(f"chessplan 1\npuzzle: survival\nmoves: {moves}\nN...\n....\n..#.\n....\n")
        linux, windows = (run(each, "solve", *files, "--json", "--threads", "1") for each in (LINUX, WINDOWS))
        self.assertGreater(len(untimed(linux.stdout)), len(files))
        self.assertEqual(untimed(windows.stdout), untimed(linux.stdout))
        self.assertNotIn(b"\r", windows.stdout)

    def test_one_seed_gives_one_puzzle(self):
        for seed, level in enumerate(("easy", "medium", "hard")):
            for kind in ("capture", "hop", "swap", "tour"):
                arguments = ("generate", "--puzzle", kind, "--difficulty", level, "--seed", str(seed))
                self.assertEqual(run(WINDOWS, *arguments).stdout, subprocess.check_output([*LINUX, *arguments]))

    def test_one_seed_gives_one_set_of_tests(self):
        for judge in ("topcoder", "leetcode688", "cses-tour"):
            made = []
            for program in (LINUX, WINDOWS):
                folder = self.folder / f"{judge}-{len(made)}"
                run(program, "tests", judge, "--count", "12", "--out", folder)
                made.append({file.name: file.read_bytes() for file in folder.iterdir()})
            self.assertEqual(len(made[0]), 24)
            self.assertEqual(made[1], made[0])

    def test_names_may_be_in_any_script(self):
        # A proof by the SAT solver passes through a temporary file.
        for example in ROOT.glob("resources/examples/tour/*"):
            shutil.copy(example, self.folder / "конь 馬.txt")
            run(WINDOWS, "solve", "*.txt", "--certificate", "απόδειξη.json", cwd=self.folder)
            checked = run(VERIFY, "конь 馬.txt", "απόδειξη.json", cwd=self.folder)
            self.assertTrue(checked.stdout.decode().startswith("απόδειξη.json: verified"), (example, checked))
        missing = run(WINDOWS, "solve", "нет.txt", cwd=self.folder)
        self.assertEqual((missing.returncode, missing.stderr), (2, run(LINUX, "solve", "нет.txt").stderr))

    def test_a_console_shows_any_script(self):
        (self.folder / "a.txt").write_text("chessplan 1\ntitle: Конь-ίππος\npuzzle: capture\nK.P\n")
        # Wine makes a console of a terminal.
        screen, terminal = pty.openpty()
        with subprocess.Popen([*WINDOWS, "solve", self.folder / "a.txt"], stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True):
            os.close(terminal)
            shown = b""
            while b"moves" not in shown:
                shown += os.read(screen, 4096)
        os.close(screen)
        self.assertIn("Конь-ίππος".encode(), shown)

    def test_standard_input_is_bytes(self):
        for encoding in ("utf-8", "utf-16", "utf-32"):
            text = "chessplan 1\r\ntitle: Ȁ\u011a\u0a0d\r\npuzzle: capture\r\nK.P\r\n".encode(encoding)
            answers = [run(each, "convert", "-", input=text).stdout.decode() for each in (LINUX, WINDOWS)]
            self.assertIn("Ȁ\u011a\u0a0d", answers[0])
            self.assertEqual(answers[1], answers[0])

    def test_ctrl_c_gives_the_best_plan(self):
        hard = self.folder / "hard.chessplan"
        hard.write_text("chessplan 1\npuzzle: swap\n" + "n" * 20 + "\n" + ("n" * 20 + "\n") * 8 + "." * 20 + "\n" + ("N" * 20 + "\n") * 9)
        # Nothing shows from outside when the search has begun, so each try waits longer.
        for seconds in (2, 6, 20, 60):
            command = [*WINDOWS, "solve", hard, "--json", "--time-limit", "inf"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as program:
                time.sleep(seconds)
                program.send_signal(signal.SIGINT)
                output = program.stdout.read()
            if b'"moves"' in output:
                break
        answer = json.loads(output)
        self.assertEqual((answer["status"], len(answer["moves"])), ("unproven", answer["value"]))
        self.assertEqual(program.returncode, 0xC000013A & 0xFF)


unittest.main()
