import pytest

from tests.rig.plugins import installed


@pytest.fixture
def plugins(tmp_path):
    with installed(tmp_path / "site") as plugins:
        yield plugins
