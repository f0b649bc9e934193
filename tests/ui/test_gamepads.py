"""SDL's virtual gamepads, which are plugged in, pressed and pulled out as real ones are."""

import ctypes

import pygame
import pytest

from game.ui.front.title import Title

GAME_CONTROLLER = 1


@pytest.fixture
def sdl():
    library = ctypes.CDLL(pygame.base.__file__)
    if not hasattr(library, "SDL_JoystickAttachVirtual"):
        pytest.skip("SDL's functions cannot be reached through pygame's module here")
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    yield library
    for index in reversed(range(library.SDL_NumJoysticks())):
        if library.SDL_JoystickIsVirtual(index):
            library.SDL_JoystickDetachVirtual(index)


def test_pads_plugged_in_while_the_game_runs_work_until_pulled_out(drive, sdl):
    driver = drive(Title())
    indexes = [sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0) for _ in range(2)]
    first, second = (ctypes.c_void_p(sdl.SDL_JoystickOpen(index)) for index in indexes)
    driver.run(2)

    def push(pad, *states):
        for state in states:
            sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_DPAD_DOWN, state)
            driver.run(2)

    push(first, 1, 0)
    push(second, 1)
    assert driver.focused == "Showdowns"
    sdl.SDL_JoystickDetachVirtual(indexes[1])
    driver.wait(1)
    assert driver.focused == "Showdowns"
    push(first, 1, 0)
    assert driver.focused == "Lessons"
