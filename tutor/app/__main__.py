import sys

from tutor.app.cli import main

sys.exit(main())
