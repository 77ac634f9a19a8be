from tests.wikis.fixtures import *  # noqa: F403
