import pytest

from tests.bot.channels.web.stand import hospital_site, web_bot
from tests.browser import browser, new_page  # noqa: F401


@pytest.fixture(scope="module")
def hospital():
    with hospital_site() as origin:
        yield origin


@pytest.fixture(scope="module")
def stand(tmp_path_factory, hospital):
    with web_bot(tmp_path_factory.mktemp("stand"), web_origins=[hospital]) as running:
        yield running
