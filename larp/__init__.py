"""A staff console for live-action vampire games."""

import sys

from larp.old_paths import OldPaths

sys.meta_path.append(OldPaths())
