import pytest

from tests.crew.hall import Hall


@pytest.fixture
def hall(laptop):
    return Hall(laptop.api)
