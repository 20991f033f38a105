"""The same scenes, on this folder's `table`."""

from tests.test_scenes import pytest_generate_tests, test_scene  # noqa: F401
