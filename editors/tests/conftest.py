import pytest
from support import User


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """Shared, so that the dictionary's index is built once."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def user(tmp_path, cache):
    return User(tmp_path, cache)
