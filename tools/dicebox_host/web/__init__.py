"""The box as one offline HTML page, on MicroPython's WebAssembly build."""
