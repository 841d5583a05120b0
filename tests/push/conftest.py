import pytest

from tests.support.client import seat_table


@pytest.fixture
def server(serve, push_service):
    return serve(push_services=push_service.alone())


@pytest.fixture
def table(server):
    return seat_table(server, title="Sunday lot")
