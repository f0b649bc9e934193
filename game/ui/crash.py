"""The one place where an unexpected error ends up."""

import traceback
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def recover(app: "App", error: Exception) -> None:
    traceback.print_exception(error)
    app.quit()
