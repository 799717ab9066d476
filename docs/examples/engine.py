"""A Tavla engine to copy. It speaks UGI, and leaves the rules to zar.py. Change worth(), and try it:

    zar match --engine 'name=mine,cmd=python3 engine.py' --engine cmd=zar,option.Level=random --games 100
"""

import sys

import zar

OFF, BAR = 0, 25


def worth(move: zar.Move) -> int:
    """Scores the board after a move, on which the opponent is to roll."""
    board = move["board"]
    mine, theirs = (board["p1"], board["p2"]) if board["turn"] == "p2" else (board["p2"], board["p1"])
    points = sum(count >= 2 for count in mine[OFF + 1:BAR])
    blots = sum(count == 1 for count in mine[OFF + 1:BAR])
    return 3 * points - 2 * blots + 4 * theirs[BAR] + 5 * mine[OFF]


def main() -> None:
    position, dice = "startpos", ""
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name mine\noption name Cube type check default false\nugiok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "gnubgid", text]:
                position = text
            case ["dice", first, second]:
                dice = first + second
            case ["go", "cube", *_]:
                legal = [move["move"] for move in zar.call("moves", position=position, rules="tavla+Cube")["moves"]]
                print("bestmove", "take" if "take" in legal else "nodouble", flush=True)
            case ["go", *_]:
                moves = zar.call("moves", position=position, dice=dice, rules="tavla", boards=True)["moves"]
                print("bestmove", max(moves, key=worth)["move"], flush=True)
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
