import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest

# A shell starts a background job with interrupts ignored, and children inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def program():
    return str(Path(sysconfig.get_path("scripts")) / "gridpick")


@pytest.fixture
def command(program, root):
    def run(*words, stdin=""):
        return subprocess.run([program, *map(str, words)], input=stdin, capture_output=True, text=True, cwd=root)

    return run
