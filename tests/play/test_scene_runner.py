"""A scene that expects a refusal is met only by a ruling."""

import pytest

from tests.scene_runner import SceneRunner


def test_a_malformed_step_is_not_a_refusal(table):
    step = {"do": "spend", "by": "Ana", "blood": "plenty", "refused": True}
    with pytest.raises(AssertionError, match="It is malformed"):
        SceneRunner(table).run({"cast": {"Ana": {}}, "steps": [step]})
