"""The kernel behind one page of the app: IPython without its tools for writing code."""

import sys

if __name__ == "__main__":
    # A None here makes the import fail, which IPython takes to mean "not installed".
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]

    from ipykernel.kernelapp import IPKernelApp

    options = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
    IPKernelApp.launch_instance([*sys.argv[1:], *options])
