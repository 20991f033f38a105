"""Every scene in the folder that `--scenes` names, through the real write path and a real database."""

import pytest
import yaml

from tests.scene_runner import SceneRunner

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def pytest_generate_tests(metafunc):
    folder = metafunc.config.getoption("--scenes")
    scenes = [
        pytest.param(scene, id=f"{file.stem}: {scene['scene']}")
        for file in sorted(folder.glob("*.yaml"))
        for scene in yaml.load(file.read_text(encoding="utf-8"), LOADER) or ()
    ]
    if not scenes:
        raise pytest.UsageError(f"There are no scenes in {folder}.")
    metafunc.parametrize("scene", scenes)


def test_scene(table, scene):
    SceneRunner(table).run(scene)
