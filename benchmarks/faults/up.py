"""`robochef up`, with its bot started through the stand-in's launcher: `python up.py LAUNCHER...`."""

import sys
from dataclasses import replace

from robochef.cli.main import main
from robochef.workers import supervisor

if __name__ == "__main__":
    launcher, real_child = sys.argv[1:], supervisor.bot_child
    supervisor.bot_child = lambda: replace(real_child(), program=launcher)
    sys.argv[1:] = ["up"]
    main()
