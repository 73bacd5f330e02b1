"""The module that `dicebox build` writes from a board config."""

from typing import Any

CONFIG: dict[str, Any]
