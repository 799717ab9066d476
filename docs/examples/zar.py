"""zar from Python, through its C library. Keep this file beside the library."""

import ctypes
import json
import sys
from pathlib import Path
from typing import TypedDict, cast

NAMES = {"win32": "zar.dll", "darwin": "libzar.dylib"}
library = ctypes.CDLL(str(Path(__file__).resolve().with_name(NAMES.get(sys.platform, "libzar.so"))))
library.zar_open.argtypes = [ctypes.c_char_p, ctypes.c_void_p]
library.zar_open.restype = ctypes.c_uint64
library.zar_call.argtypes = [ctypes.c_uint64, ctypes.c_char_p, ctypes.c_char_p]
library.zar_call.restype = ctypes.c_void_p  # with c_char_p, the address to free would be lost
library.zar_free.argtypes = [ctypes.c_void_p]
engine = library.zar_open(None, None)


class Board(TypedDict):
    """Each side's checkers, from 0 for off to 25 for the bar."""

    p1: list[int]
    p2: list[int]
    turn: str


class Move(TypedDict, total=False):
    move: str
    result: str
    equity: float
    steps: list[list[int]]
    board: Board


class Answer(TypedDict, total=False):
    """The fields that these examples use. The manual has the rest."""

    position: str
    rules: str
    moves: list[Move]


def call(method: str, **request: object) -> Answer:
    """Returns the answer to a request, or raises ValueError."""
    address = library.zar_call(engine, method.encode(), json.dumps(request).encode())
    try:
        answer = json.loads(ctypes.string_at(address))
    finally:
        library.zar_free(address)
    if "error" in answer:
        raise ValueError(f"{answer['field']}: {answer['error']}")
    return cast(Answer, answer)


if __name__ == "__main__":
    for move in call("analyze", position="4HPwATDgc/ABMA", dice=[3, 1], top=3)["moves"]:
        print(move["move"], move["steps"], move["equity"])
