import pytest

from tests.ui.driver import Driver


@pytest.fixture
def drive():
    """`drive(scene, ...)` opens a window on the scenes, and closes it when the test ends."""
    drivers = []

    def start(*scenes, **options):
        drivers.append(Driver(*scenes, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
