"""`python -m lucie_widget` is the `lucie` command, for hosts that keep it off the PATH."""

from .cli import main

raise SystemExit(main())
