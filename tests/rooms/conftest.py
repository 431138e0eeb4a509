import pytest

from tests.rooms.helpers import Clock
from tutor.rooms.store import Store


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    store = Store(tmp_path, clock=clock)
    yield store
    store.close()
