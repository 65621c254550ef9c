"""Plays many games at once through `stardeck env`, as a learner would. Put your model in `choose`.

    python3 examples/env.py npx stardeck env
"""
import json
import random
import subprocess
import sys

GAMES = 16
env = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def ask(requests):
    print(json.dumps(requests), file=env.stdin, flush=True)
    replies = json.loads(env.stdout.readline())
    for reply in replies:
        if "error" in reply:
            sys.exit(reply["error"])
    return replies


def choose(encoding):
    return random.randrange(len(encoding["options"]))


settings = {"decks": ["sor-luke", "sor-darth"], "bots": {"1": "easy"}}
turns = ask([
    {"type": "reset", "id": game, "game": "unlimited", "settings": {**settings, "seed": game}, "send": ["encoding"]}
    for game in range(GAMES)
])
wins = 0
while turns:
    replies = ask([{"type": "step", "id": turn["id"], "option": choose(turn["encoding"])} for turn in turns])
    wins += sum(0 in reply["result"]["winners"] for reply in replies if "result" in reply)
    turns = [reply for reply in replies if "result" not in reply]
env.stdin.close()
print(f"Won {wins} of {GAMES}.")
