import os

import pytest
import pytest_asyncio

from tests.rig.browser import NO_BROWSER, find_chromium, open_page


def pytest_itemcollected(item):
    """Without a browser its tests are skipped, except in CI, where they fail."""
    if "page" in item.fixturenames and not find_chromium() and not os.environ.get("REQUIRE_BROWSER"):
        item.add_marker(pytest.mark.skip(reason=NO_BROWSER))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def page():
    async with open_page() as page:
        yield page


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]
