"""What powers the board: the voltage on VSYS, and whether USB is plugged in."""

from machine import ADC, Pin

_USB_MV = 4500


class Supply:
    def __init__(self, chip: str) -> None:
        self._radio = chip.endswith("-w")
        self._vbus = None if self._radio else Pin(24, Pin.IN)

    def millivolts(self) -> int:
        if self._radio:
            Pin(25, Pin.OUT, value=1)  # connects the divider, which shares the radio's clock pin
        adc = ADC(29)
        adc.read_u16()  # the first reading after a change of input is low
        # The divider is 3 and the reference 3.3 V.
        return (adc.read_u16() + adc.read_u16()) // 2 * 9900 // 65535

    def plugged(self) -> bool:
        if self._vbus:
            return bool(self._vbus.value())
        # A W board senses VBUS through its radio, which would drain the battery.
        return self.millivolts() > _USB_MV
