"""Panels, buttons, power and storage: the only code that imports `machine`."""
