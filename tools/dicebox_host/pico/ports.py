"""Finds and opens a Pico's serial port, and says why when it cannot."""

import errno
import os
import re

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from dicebox_host.errors import DiceboxError

_RASPBERRY_PI = 0x2E8A  # USB vendor
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}


def resolve(port: str | None) -> str:
    """The device or URL meant by one of mpremote's ways of naming a port."""
    if port is None or port == "auto":
        return _only_pico()
    if port.startswith("id:"):
        for found in list_ports.comports():
            if found.serial_number == port.removeprefix("id:"):
                return str(found.device)
        raise DiceboxError(
            f"No board has the serial number {port.removeprefix('id:')}: "
            "`mpremote devs` lists those that are plugged in."
        )
    if re.fullmatch(r"[auc]\d", port):
        return _SHORTCUTS[port[0]] + port[1]
    return port.removeprefix("port:")


def open_transport(device: str) -> SerialTransport:
    try:
        return SerialTransport(device, baudrate=115200)
    except ValueError as error:
        raise DiceboxError(
            f"{device} does not name a port ({error}): `mpremote devs` lists them."
        ) from error
    except TransportError as error:
        raise DiceboxError(_why_not(device)) from error


def _only_pico() -> str:
    # mpremote would take the first USB serial port, whatever is on it.
    picos = sorted(str(p.device) for p in list_ports.comports() if p.vid == _RASPBERRY_PI)
    if not picos:
        raise DiceboxError(
            "No Pico running MicroPython was found: plug it in with a cable that carries data, "
            "or, if it shows up as a drive (RPI-RP2 or RP2350), use `dicebox uf2` instead."
        )
    if len(picos) > 1:
        raise DiceboxError(
            f"Several Picos are plugged in ({', '.join(picos)}): choose one with --port."
        )
    return picos[0]


def _why_not(device: str) -> str:
    """mpremote hides the system's reason, so ask for it again."""
    try:
        serial.serial_for_url(device, exclusive=True).close()
    except OSError as error:
        windows_busy = os.name == "nt" and "PermissionError" in str(error)
        if error.errno in (errno.EACCES, errno.EPERM) and not windows_busy:
            return (
                f"You are not allowed to open {device}: join the group that owns it "
                "(usually `sudo usermod -aG dialout $USER`), then log in again."
            )
        if error.errno not in (errno.EBUSY, errno.EAGAIN) and not windows_busy:
            return (
                f"There is no board on {device}: plug the Pico in with a cable that carries "
                "data, and check the port's name with `mpremote devs`."
            )
    return f"{device} is busy: close Thonny or whichever program is using it, and try again."
