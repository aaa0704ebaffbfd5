"""The benchmark's folder: llparse installed from a wheel, the inputs, and a stopwatch."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).parent
_CLANG = ("clang++-22", "-std=c++17", "-S", "-emit-llvm", HERE / "workload.cpp")
_COMPILERS = {
    "-O2": (*_CLANG, "-O2"),
    "-O0": (*_CLANG, "-O0"),
    "-O2 -g": (*_CLANG, "-O2", "-g"),
    "Rust -g": ("rustc", "--edition=2021", "-g", "--emit=llvm-ir", HERE / "workload.rs"),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Stage:
    def __init__(self, folder, runs, installs=True):
        """Unless it `installs` a wheel, this runs the checkout with the current Python."""
        self.folder, self.runs = folder, runs
        self.missed = []
        self.python, self._environment = Path(sys.executable), dict(os.environ)
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if installs:
            self._environment.pop("PYTHONPATH", None)
            self._install()
        else:
            self._environment["PYTHONPATH"] = str(HERE.parent)
        self.llparse = self.python, "-m", "llparse"

    def _install(self):
        self.python = self.folder / "venv/bin/python"
        if not self.python.exists():
            subprocess.run([sys.executable, "-m", "venv", self.folder / "venv"], check=True)
        install = ("install", "-q", "--disable-pip-version-check", f"{HERE.parent}[bench]")
        subprocess.run([self.python, "-m", "pip", *install], check=True, env=self._environment)

    def compiled(self, name):
        path = self.folder / f"{name.replace(' ', '').strip('-')}.ll"
        if not path.exists():
            subprocess.run([*_COMPILERS[name], "-o", path], check=True)
        return path

    def written(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def derived(self, name, job, *arguments):
        """Return an input that a job writes, unless the folder has it from an earlier run."""
        path = self.folder / name
        if not path.exists():
            self._run(self.job(job, *arguments, path), 0)
        return path

    def job(self, *arguments):
        return self.python, HERE / "jobs.py", *arguments

    def time(self, *commands, runs=None, status=0):
        """Run the commands in turn, and return the median cost of each."""
        rounds = [[self._run(each, status) for each in commands] for _ in range(runs or self.runs)]
        return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]

    def show(self, label, figures, ratio=None, target=None):
        line = f"  {label:<34}{figures:<28}" + ("" if ratio is None else f"{ratio:6.2f}")
        if target is not None:
            line += f"  (at most {target})" + "  MISSED" * (ratio > target)
            self.missed += [label] * (ratio > target)
        print(line.rstrip(), flush=True)

    def _run(self, command, status):
        (self.folder / "out.ll").unlink(missing_ok=True)  # llparse would not write it again
        with open(self.folder / "log", "w+") as log:
            process = subprocess.Popen(
                command, cwd=self.folder, env=self._environment, stdout=log, stderr=log
            )
            _, ending, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(ending)
            if process.returncode != status:
                log.seek(0)
                sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read(2000)}")
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
