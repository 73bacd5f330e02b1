"""A port on this computer at which mpremote finds an emulated or a stand-in Pico."""

import contextlib
import socket
import threading
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def serving(listen: Callable[[socket.socket, threading.Event], None]) -> Iterator[str]:
    """Gives the port's name. `listen` runs in a thread, and must return once its event is set."""
    done = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server:
        thread = threading.Thread(target=listen, args=(server, done))
        thread.start()
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            done.set()
            thread.join()
