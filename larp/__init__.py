"""A staff console for live-action vampire games."""

import sys

from larp.old_paths import OldPaths

sys.meta_path.insert(0, OldPaths())
